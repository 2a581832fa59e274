package dev.initcall.tool.link;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.initcall.internal.discover.StoredTables;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.SettingFiles;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/**
 * The files that one linked version of an application runs from. They are gathered in a staging
 * folder first, since the inputs may be among the files that they replace.
 */
final class Bundle {
  private final Path staging;
  private final List<String> jars = new ArrayList<>();
  private final List<String> settingFiles = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private boolean needsSearch;

  Bundle(Path staging) {
    this.staging = staging;
  }

  /** Copies the jars, and packs the folders without {@code output}, which may lie in one. */
  void addCode(List<Path> classPath, boolean hasTwoVersions, Path output)
      throws BadInputException, IOException {
    Map<Path, Path> originals = new LinkedHashMap<>();
    for (Path element : classPath) {
      String name = unusedName(element);
      Files.createDirectories(staging.resolve(name).getParent());
      if (Files.isDirectory(element)) {
        pack(element, output, staging.resolve(name));
      } else {
        // Copying the path would keep its permissions, which may let only its owner read it.
        try (InputStream in = Files.newInputStream(element)) {
          Files.copy(in, staging.resolve(name));
        }
      }
      jars.add(name);
      originals.put(staging.resolve(name), element);
    }
    for (Path copy : originals.keySet()) {
      warnings.addAll(ClassPathHeaders.correct(copy, originals, staging));
    }
    // Only a start that searches warns of two versions, and finds what a header adds later.
    needsSearch = hasTwoVersions || !warnings.isEmpty();
  }

  void addLauncher(Launcher launcher) throws IOException {
    launcher.write(jars, staging.resolve(Launcher.FILE));
    needsSearch |= launcher.has(Launcher.AGENT); // An agent may add jars to the class path.
    if (launcher.has(Launcher.AGENT) && launcher.has("Boot-Class-Path")) {
      warnings.add(ToolMessage.BOOT_CLASS_PATH.format());
    }
  }

  void addSettings(SettingFiles settings) throws IOException {
    for (Map.Entry<String, String> file : settings.texts().entrySet()) {
      Files.writeString(staging.resolve(file.getKey()), file.getValue());
      settingFiles.add(file.getKey());
    }
  }

  /** Returns whether each start must search for tables, in place of reading their list. */
  boolean needsSearch() {
    return needsSearch;
  }

  List<String> warnings() {
    return warnings;
  }

  /** Returns the config and order files, each named after the property that takes it. */
  List<String> settingFiles() {
    return settingFiles;
  }

  /** Returns the names of the launcher and the other jars. */
  List<String> code() {
    return Stream.concat(Stream.of(Launcher.FILE), jars.stream()).toList();
  }

  /** Returns every file that an installed bundle may have. */
  List<String> names() {
    return Stream.concat(staged().stream(), Stream.of(StoredTables.FILE, ClassArchive.FILE))
        .toList();
  }

  /** Returns whether a file has the contents of this bundle's file of that name. */
  boolean has(String name, Path file) throws IOException {
    return staged().contains(name)
        && Files.isRegularFile(file, NOFOLLOW_LINKS)
        && Files.mismatch(staging.resolve(name), file) < 0;
  }

  /**
   * Copies the staged files to {@code home}, and writes the table list. A file that is already
   * there stays: the caller has made sure with {@link #has} that its contents are the same.
   */
  void install(Path home) throws IOException {
    for (String name : staged()) {
      if (Files.notExists(home.resolve(name))) {
        Files.createDirectories(home.resolve(name).getParent());
        Files.copy(staging.resolve(name), home.resolve(name));
      }
    }
    StoredTables.write(home, jars.stream().map(home::resolve).toList());
  }

  private List<String> staged() {
    return Stream.concat(code().stream(), settingFiles.stream()).toList();
  }

  /** Returns a name for a jar that needs no quoting in a shell, a manifest or a URL. */
  private String unusedName(Path element) throws IOException {
    String plain = String.valueOf(element.getFileName()).replaceAll("[^A-Za-z0-9._-]+", "_");
    String file = plain.replaceFirst("(?i)\\.jar$", "") + ".jar";
    String folder = StoredTables.LIBRARY + "/" + ClassPathHeaders.subfoldersFor(element);
    String name = folder + file;
    // A start recognises two versions of a plugin by their file names, so a second jar keeps its
    // name in a subfolder. Two folders called "classes" are unrelated, so the second is renamed.
    String separator = Files.isDirectory(element) ? "_" : "/";
    for (int i = 2; jars.stream().anyMatch(name::equalsIgnoreCase); i++) {
      name = folder + i + separator + file;
    }
    return name;
  }

  /** Packs a class folder, since a JVM archives only classes that come from jars. */
  private static void pack(Path folder, Path leftOut, Path jar) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS);
        JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Path file : files.skip(1).filter(each -> !each.startsWith(leftOut)).sorted().toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        out.putNextEntry(new JarEntry(Files.isDirectory(file) ? name + "/" : name));
        if (!Files.isDirectory(file)) {
          Files.copy(file, out);
        }
      }
    }
  }
}
