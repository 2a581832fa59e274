package dev.initcall.tool.link;

import dev.initcall.internal.config.TextFile;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.table.Jars;
import dev.initcall.table.LinkedTables;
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
import org.jspecify.annotations.Nullable;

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
      throw new BadInputException(
          folder
              + " has a '"
              + File.pathSeparator
              + "', which no class path can; choose another folder");
    }
    if (Files.exists(folder)
        && !Files.isRegularFile(folder.resolve(OWNED))
        && !isEmptyFolder(folder)) {
      throw new BadInputException(
          output
              + " exists and was not written by initcall link, so it is left alone; name a new or empty folder");
    }
    return new Bundle(folder);
  }

  public Path folder() {
    return folder;
  }

  /** Copies the jars, packs the folders, and adds the jar that names them all. */
  public void stage(List<Path> classPath, List<String> classes) throws IOException {
    Files.createDirectory(staging.resolve(LinkedTables.LIBRARY));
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

  /** What the application was checked with is what it starts with, unless told otherwise. */
  public void stageSettings(List<Path> configFiles, @Nullable Path orderFile, List<String> scanned)
      throws BadInputException, IOException {
    if (!configFiles.isEmpty()) {
      StringJoiner joined = new StringJoiner("\n");
      for (Path file : configFiles) {
        joined.add(TextFile.read(file));
      }
      Files.writeString(staging.resolve("initcall.config"), joined.toString());
      scripts.setToFile("initcall.config");
    }
    if (orderFile != null) {
      Files.writeString(staging.resolve("initcall.order"), TextFile.read(orderFile));
      scripts.setToFile("initcall.order");
    }
    if (!scanned.isEmpty()) {
      scripts.set("initcall.scan", String.join(",", scanned));
    }
  }

  /** Replaces the files of an earlier bundle with the staged ones. */
  public void install(String mainClass) throws IOException {
    scripts.write(staging, mainClass, jars);
    List<String> names = new ArrayList<>();
    for (Path file : walk(staging)) {
      if (Files.isRegularFile(file)) {
        names.add(staging.relativize(file).toString());
      }
    }
    removeEarlierFiles();
    Files.createDirectories(folder.resolve(LinkedTables.LIBRARY));
    Files.write(
        folder.resolve(OWNED),
        Stream.concat(names.stream(), Stream.of(LinkedTables.FILE, Archive.FILE))
            .sorted()
            .toList());
    // The run script knows a changed jar by a time other than the launcher's.
    FileTime linked = FileTime.from(System.currentTimeMillis() / 1000 - 2, TimeUnit.SECONDS);
    for (String name : names) {
      Files.move(staging.resolve(name), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
      Files.setLastModifiedTime(folder.resolve(name), linked);
    }
    LinkedTables.write(folder, jars.stream().map(folder::resolve).toList());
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

  /** In letters that mean nothing to a shell, a manifest or a URL. */
  private String unusedName(Path element) {
    String base =
        LinkedTables.LIBRARY + "/" + Jars.baseName(element).replaceAll("[^A-Za-z0-9._-]", "_");
    String name = base + ".jar";
    for (int i = 2; jars.stream().anyMatch(name::equalsIgnoreCase); i++) {
      name = base + "-" + i + ".jar";
    }
    return name;
  }

  /** Each folder after its contents. */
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
