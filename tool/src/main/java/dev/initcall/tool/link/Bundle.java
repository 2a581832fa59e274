package dev.initcall.tool.link;

import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;
import static java.nio.file.attribute.PosixFilePermissions.fromString;

import dev.initcall.internal.discover.StoredTables;
import dev.initcall.tool.inspect.Application;
import dev.initcall.tool.inspect.StartSettings;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The files that one linked version of an application runs from. They are gathered in a staging
 * folder first, since the inputs may be among the files that they replace.
 */
final class Bundle {
  final LinkJob job;
  final StartSettings settings;
  final Launcher launcher;
  final List<String> warnings = new ArrayList<>();

  /** Whether core must search the jars for tables, and not read {@code initcall.tables}. */
  final boolean needsSearch;

  private final Path staging;
  private final List<String> jars = new ArrayList<>();

  /** Copies the inputs to the scratch area of the output folder. */
  Bundle(LinkJob job, Application application, OutputFolder output) throws IOException {
    this.job = job;
    settings = application.settings;
    staging = output.scratch();
    launcher = new Launcher(job.mainClass(), job.spec().classPath());
    addJars(application.classPath, output.root());
    launcher.write(jars, staging.resolve(Launcher.FILE));
    for (Map.Entry<String, String> file : settings.files().entrySet()) {
      Path copy = staging.resolve(file.getKey());
      if (file.getKey().equals(StartSettings.CONFIG)) {
        createIfPrivate(copy, job.spec().configFiles());
      }
      Files.writeString(copy, file.getValue());
    }
    if (launcher.has(Launcher.AGENT) && launcher.has("Boot-Class-Path")) {
      warnings.add(ToolMessage.BOOT_CLASS_PATH.format());
    }
    // Only by searching does core warn of two versions, or find what a header or an agent adds.
    needsSearch =
        !application.host.found().superseded().isEmpty()
            || !warnings.isEmpty()
            || launcher.has(Launcher.AGENT)
            || JvmOptions.addsCode(job.jvmOptions());
  }

  /** Creates the copy for its owner alone, unless everyone may read all its originals. */
  private static void createIfPrivate(Path copy, List<File> originals) throws IOException {
    if (copy.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      for (File original : originals) {
        if (!Files.getPosixFilePermissions(original.toPath())
            .containsAll(fromString("r--r--r--"))) {
          Files.createFile(copy, asFileAttribute(fromString("rw-------")));
          return;
        }
      }
    }
  }

  private void addJars(List<Path> classPath, Path output) throws IOException {
    Map<Path, Path> originals = new LinkedHashMap<>();
    for (Path element : classPath) {
      String name = unusedName(element);
      Files.createDirectories(staging.resolve(name).getParent());
      if (Files.isDirectory(element)) {
        pack(element, output, staging.resolve(name));
      } else {
        // Copying the path would keep its permissions, which may let only its owner read it.
        FileUtils.copyInputStreamToFile(
            Files.newInputStream(element), staging.resolve(name).toFile());
      }
      jars.add(name);
      originals.put(staging.resolve(name), element);
    }
    for (Path copy : originals.keySet()) {
      warnings.addAll(ClassPathHeaders.correct(copy, originals, staging));
    }
  }

  /** Returns the names of the launcher and the other jars. */
  List<String> allJars() {
    return Stream.concat(Stream.of(Launcher.FILE), jars.stream()).toList();
  }

  /** Returns every file that the bundle may have once it is installed in {@code home}. */
  List<Path> filesIn(Path home) {
    Stream<String> madeThere = Stream.of(StoredTables.FILE, ClassArchive.FILE);
    return Stream.concat(staged().stream(), madeThere).map(home::resolve).toList();
  }

  /** Copies the staged files to {@code home} with their permissions, and writes the table list. */
  void install(Path home) throws IOException {
    for (String name : staged()) {
      Files.createDirectories(home.resolve(name).getParent());
      Files.copy(staging.resolve(name), home.resolve(name));
    }
    StoredTables.write(home, jars.stream().map(home::resolve).toList());
  }

  private List<String> staged() {
    return Stream.concat(allJars().stream(), settings.files().keySet().stream()).toList();
  }

  /** Returns a name for a jar that needs no quoting in a shell, a manifest or a URL. */
  private String unusedName(Path element) {
    String given = job.jarNames().getOrDefault(element.toFile(), element.toFile().getName());
    String plain = given.replaceAll("[^A-Za-z0-9._-]+", "_");
    String file = plain.replaceFirst("(?i)\\.jar$", "") + ".jar";
    String folder = StoredTables.LIBRARY + "/";
    String name = folder + file;
    // Core recognises two versions of a plugin by their file names, so a second jar keeps its
    // name in a subfolder. Two folders called "classes" are unrelated, so the second is renamed.
    String separator = Files.isDirectory(element) ? "_" : "/";
    for (int i = 2; jars.stream().anyMatch(name::equalsIgnoreCase); i++) {
      name = folder + i + separator + file;
    }
    return name;
  }

  /** Packs a class folder, since a JVM archives only classes from jars. It omits the output. */
  private static void pack(Path folder, Path output, Path jar) throws IOException {
    Predicate<Path> isOutput = file -> output.startsWith(folder) && file.startsWith(output);
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS);
        JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Path file : files.skip(1).filter(isOutput.negate()).sorted().toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        out.putNextEntry(new JarEntry(Files.isDirectory(file) ? name + "/" : name));
        if (!Files.isDirectory(file)) {
          Files.copy(file, out);
        }
      }
    }
  }
}
