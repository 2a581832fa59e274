package dev.initcall.tool.link;

import dev.initcall.internal.config.TextFile;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.CoreAdapter;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The folder of a linked application. Its files are staged elsewhere first, since the inputs may be
 * in it, and it keeps a list of them, so that linking again removes no file of the user's.
 */
public final class Bundle implements AutoCloseable {
  private static final String OWNED = ".initcall-link";

  private final Path folder;
  private final Path staging;
  private final List<String> jars = new ArrayList<>();
  private final Scripts scripts = new Scripts();

  private Bundle(Path folder) throws IOException {
    this.folder = folder;
    staging = Files.createTempDirectory("initcall-link");
  }

  /** Refuses a folder that holds anything, unless it is an earlier bundle. */
  public static Bundle at(Path output) throws BadInputException, IOException {
    Path folder = output.toAbsolutePath().normalize();
    if (folder.toString().contains(File.pathSeparator)) {
      throw ToolMessage.OUTPUT_PATH.refusal(folder, File.pathSeparator);
    }
    if (Files.exists(folder)
        && !Files.isRegularFile(folder.resolve(OWNED))
        && !isEmptyFolder(folder)) {
      throw ToolMessage.FOREIGN_FOLDER.refusal(output);
    }
    return new Bundle(folder);
  }

  public Path folder() {
    return folder;
  }

  /** Copies the jars, packs the folders, and adds the jar that names them all. */
  public void stage(List<Path> classPath, List<String> classes) throws IOException {
    Files.createDirectory(staging.resolve(CoreAdapter.LIBRARY));
    for (Path element : classPath) {
      String name = unusedName(element);
      if (Files.isDirectory(element)) {
        JarWriter.pack(element, folder, staging.resolve(name));
      } else {
        Files.write(staging.resolve(name), Files.readAllBytes(element));
      }
      jars.add(name);
    }
    JarWriter.launcher(jars, classes, staging.resolve(Scripts.LAUNCHER));
  }

  /** Makes the settings that the application was checked with the defaults of its start. */
  public void stageSettings(ApplicationSpec spec) throws BadInputException, IOException {
    if (!spec.configFiles().isEmpty()) {
      StringJoiner joined = new StringJoiner("\n");
      for (Path file : spec.configFiles()) {
        joined.add(TextFile.read(file));
      }
      Files.writeString(staging.resolve("initcall.config"), joined.toString());
      scripts.setToFile("initcall.config");
    }
    if (spec.orderFile() != null) {
      Files.writeString(staging.resolve("initcall.order"), TextFile.read(spec.orderFile()));
      scripts.setToFile("initcall.order");
    }
    if (!spec.scanned().isEmpty()) {
      scripts.set("initcall.scan", String.join(",", spec.scanned()));
    }
  }

  /** Replaces the files of an earlier bundle with the staged ones. */
  public void install(String mainClass) throws IOException {
    scripts.write(staging, mainClass, jars);
    List<String> names =
        walk(staging).stream()
            .filter(Files::isRegularFile)
            .map(file -> staging.relativize(file).toString())
            .toList();
    removeEarlierFiles();
    Files.createDirectories(folder.resolve(CoreAdapter.LIBRARY));
    Stream<String> later = Stream.of(CoreAdapter.TABLE_LIST, Archive.FILE);
    Files.write(folder.resolve(OWNED), Stream.concat(names.stream(), later).sorted().toList());
    // The run script knows a changed jar by a time other than the launcher's.
    FileTime linked = FileTime.from(System.currentTimeMillis() / 1000 - 2, TimeUnit.SECONDS);
    for (String name : names) {
      Files.move(staging.resolve(name), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      Files.setLastModifiedTime(folder.resolve(name), linked);
    }
    CoreAdapter.writeTableList(folder, jars.stream().map(folder::resolve).toList());
  }

  @Override
  public void close() throws IOException {
    for (Path file : walk(staging)) {
      Files.delete(file);
    }
  }

  private void removeEarlierFiles() throws IOException {
    if (Files.exists(folder.resolve(OWNED))) {
      for (String name : Files.readAllLines(folder.resolve(OWNED))) {
        Path file = folder.resolve(name).normalize();
        if (file.startsWith(folder) && Files.isRegularFile(file)) {
          Files.delete(file);
        }
      }
    }
  }

  /** Returns a name for a jar that needs no quoting in a shell, a manifest or a URL. */
  private String unusedName(Path element) {
    String plain = String.valueOf(element.getFileName()).replaceAll("[^A-Za-z0-9._-]", "_");
    String base = CoreAdapter.LIBRARY + "/" + plain.replaceFirst("(?i)\\.jar$", "");
    String name = base + ".jar";
    for (int i = 2; jars.stream().anyMatch(name::equalsIgnoreCase); i++) {
      name = base + "-" + i + ".jar";
    }
    return name;
  }

  /** Lists a tree, with each folder after its contents. */
  private static List<Path> walk(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.sorted(Comparator.reverseOrder()).toList();
    }
  }

  private static boolean isEmptyFolder(Path folder) {
    String[] names = folder.toFile().list();
    return names != null && names.length == 0;
  }
}
