package dev.initcall.internal.module;

import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * One build of a module as it was read from the disk: its manifest, and private copies of its jar
 * and its libraries. Each start of the module gets a new loader over these files.
 */
final class ModuleFiles {
  private static final AtomicLong COUNT = new AtomicLong();

  /** Stands for this object where a reference would keep its copies on the disk. */
  final long id = COUNT.incrementAndGet();

  final Path path;
  final Descriptor descriptor;

  /** The module's own classes first, and then its libraries. It is empty if they cannot be read. */
  final List<Archive> archives = new ArrayList<>(1);

  /** Why the module cannot be loaded. */
  final List<String> problems = new ArrayList<>(0);

  final List<String> warnings = new ArrayList<>(0);

  /** The files that any {@code Class-Path} names, whether or not they are there. */
  final Set<Path> libraries = new HashSet<>();

  /** The libraries in the module's own manifest that are missing or cannot be read. */
  final Set<Path> librariesLeftOut = new HashSet<>();

  /** The {@link #id}s of the modules that this one followed when its start failed, or null. */
  @Nullable Set<Long> failedAfter;

  /** What the user was last told about these files, so that a watch does not repeat itself. */
  String reported = "";

  volatile boolean hasRun;

  private final List<TemporaryCopy> copies = new ArrayList<>(1);
  private final Map<Path, File> copyByOriginal = new HashMap<>();
  private int openLoaders;

  /** Reads a module. What is wrong with it goes into {@link #problems}. */
  ModuleFiles(Path path) {
    this.path = path;
    Manifest manifest = new Manifest();
    try {
      if (Files.isDirectory(path)) {
        File classes = reserve("classes.jar");
        Repacking.packClasses(path, classes);
        archives.add(new Archive(path, classes, warnings));
      }
      manifest = add(path);
    } catch (BadInputException e) {
      problems.add(e.getMessage());
    } catch (IOException | SecurityException e) {
      closeIfUnused();
      archives.clear();
      problems.add(
          ModuleMessage.MODULE_UNREADABLE.format(
              path, Objects.toString(e.getMessage(), e.toString())));
    }
    descriptor = Descriptor.of(path, manifest, problems, warnings);
  }

  static List<ModuleFiles> readAll(List<Path> paths) {
    List<ModuleFiles> all = new ArrayList<>();
    for (Path path : paths) {
      all.add(new ModuleFiles(path));
    }
    return all;
  }

  /** Closes those that do not run, and deletes the copies of those whose code never ran. */
  static void discard(List<ModuleFiles> all) {
    for (ModuleFiles files : all) {
      files.closeIfUnused();
      if (!files.hasRun) {
        files.copies.forEach(TemporaryCopy::delete);
      }
    }
  }

  /** Orders the builds of one module. Of equal versions, the later file is likely to be newer. */
  static Comparator<ModuleFiles> highestFirst() {
    return Comparator.comparing(
            (ModuleFiles files) -> files.descriptor.version(), Descriptor::compare)
        .thenComparingLong(files -> files.path.toFile().lastModified())
        .thenComparing(files -> files.path)
        .reversed();
  }

  String name() {
    return descriptor.name();
  }

  /** Names the file and its version in a message. */
  String withVersion() {
    return path + " (" + Objects.requireNonNullElse(descriptor.version(), "no version") + ")";
  }

  /** Returns whether a message differs from the last one about these files, and remembers it. */
  boolean isNews(String message) {
    boolean isNews = !message.equals(reported);
    reported = message;
    return isNews;
  }

  /** Returns whether the jar or library at a path has the bytes that it had when it was read. */
  boolean hasCopyOf(Path original) {
    File copy = copyByOriginal.get(original.toAbsolutePath().normalize());
    try {
      return copy != null && Files.mismatch(original, copy.toPath()) < 0;
    } catch (IOException e) {
      return false;
    }
  }

  synchronized void loaderOpened() {
    openLoaders++;
    for (Archive archive : archives) {
      archive.setIdle(false);
    }
  }

  /** The old and the new copy of a dependant read the same files, so only the last closes them. */
  synchronized void loaderClosed() {
    if (--openLoaders == 0 && hasRun) {
      copies.forEach(TemporaryCopy::leaveJdkCache);
    }
    closeIfUnused();
  }

  synchronized void closeIfUnused() {
    for (Archive archive : archives) {
      archive.setIdle(openLoaders == 0);
    }
  }

  /** Names the module in a message. */
  @Override
  public String toString() {
    return name() + " (" + path + ")";
  }

  /** Adds a jar or folder and, as on a class path, its libraries. Returns its manifest. */
  private Manifest add(Path source) throws IOException, BadInputException {
    Manifest manifest = open(source).manifest;
    for (Path library : Manifests.classPath(source, manifest, warnings)) {
      if (!library.equals(path.toAbsolutePath().normalize()) && libraries.add(library)) {
        try {
          add(library);
        } catch (BadInputException | IOException | SecurityException e) {
          // Published libraries often name optional jars, so only the module's own list counts.
          if (source.equals(path)) {
            librariesLeftOut.add(library);
            String why = Files.exists(library) ? "it is not a whole jar" : "there is no such file";
            warnings.add(ModuleMessage.MODULE_LIBRARY.format(path, library, why));
          }
        }
      }
    }
    return manifest;
  }

  /** Adds a folder, or a jar and what is nested in it. */
  private Archive open(Path source) throws IOException, BadInputException {
    boolean isFolder = Files.isDirectory(source);
    Archive archive;
    try {
      File file = isFolder ? source.toAbsolutePath().normalize().toFile() : copy(source);
      archive = new Archive(source, file, warnings);
    } catch (ZipException e) {
      Jars.checkedUrl(source); // This throws a better message if the file is no jar.
      throw e;
    }
    archives.add(archive);
    if (!isFolder && Repacking.mayNest(archive.jar(), archive.manifest)) {
      for (String nested : Repacking.nestedIn(archive.jar(), archive.manifest)) {
        File copy = reserve(new File(nested).getName().replace(".jar", "") + ".jar");
        Repacking.extract(archive.jar(), nested, copy);
        Archive part = new Archive(source, copy, warnings);
        if (nested.endsWith("/")) {
          part.manifest = archive.manifest;
        }
        archives.add(nested.endsWith("/") ? archives.indexOf(archive) : archives.size(), part);
      }
    }
    return archive;
  }

  /** Returns a private copy of a jar, or the jar itself if there is no room for one. */
  private File copy(Path original) throws BadInputException {
    try {
      if (!Files.isRegularFile(original)) {
        throw new NoSuchFileException(original.toString());
      }
      File copy = reserve(String.valueOf(original.getFileName()));
      Files.copy(original, copy.toPath());
      copyByOriginal.put(original.toAbsolutePath().normalize(), copy);
      return copy;
    } catch (IOException e) {
      Jars.checkedUrl(original); // This throws if the fault is the jar's.
      warnings.add(ModuleMessage.MODULE_NOT_COPIED.format(original, e));
      return original.toAbsolutePath().toFile();
    }
  }

  private File reserve(String name) throws IOException {
    TemporaryCopy copy = TemporaryCopy.reserve(this, name);
    copies.add(copy);
    return copy.file;
  }
}
