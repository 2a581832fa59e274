package dev.initcall.internal.module;

import dev.initcall.LinkException;
import dev.initcall.internal.discover.Jars;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One build of a module as it was read from the disk: its manifest, and private copies of its jar
 * and its libraries. Each start of the module gets a new loader over these files.
 */
final class ModuleFiles {
  final Path path;
  final Descriptor descriptor;

  /** The module's own classes first, and then its libraries. It is empty if they cannot be read. */
  final List<Archive> archives = new ArrayList<>();

  /** Why the module cannot be loaded. */
  final List<String> problems = new ArrayList<>();

  final List<String> warnings = new ArrayList<>();

  /** The {@link #stampsOf} the jar and of each library, taken before the files were read. */
  final Map<Path, Object> stamps = new HashMap<>();

  /** The libraries in the module's own manifest that are missing or cannot be read. */
  final Set<Path> librariesLeftOut = new HashSet<>();

  /** The {@link #stamps} of this build and its predecessors if it failed to start, else null. */
  @Nullable Set<Object> failedAfter;

  /** What the user was last told about these files, so that a watch does not repeat itself. */
  String reported = "";

  /** Whether the user has unloaded or replaced this build, which a watch must not undo. */
  volatile boolean isStoppedByUser;

  /** Whether any version over these files has begun to start. */
  volatile boolean hasRun;

  private final List<TemporaryCopy> copies = new ArrayList<>();
  private int openLoaders;

  /** Reads a module. What is wrong with it goes into {@link #problems}. */
  ModuleFiles(Path path) {
    this.path = path;
    Manifest manifest = new Manifest();
    try {
      if (Files.isDirectory(path)) {
        // The folder may be compiled again while its module runs.
        Path classes = reserve("classes.jar");
        Repacking.pack(path, ".class", classes);
        archives.add(new Archive(path, classes, warnings));
      }
      manifest = add(path).manifest;
    } catch (LinkException e) {
      problems.add(e.getMessage());
    } catch (IOException | SecurityException e) {
      closeIfUnused();
      archives.clear();
      problems.add(ModuleMessage.MODULE_UNREADABLE.format(path, e));
    }
    descriptor = new Descriptor(path, manifest, problems, warnings);
  }

  /** Reads modules. A second build of one name gets a problem, unless that is allowed. */
  static List<ModuleFiles> readAll(List<Path> paths, boolean allowsSameName) {
    List<ModuleFiles> all = new ArrayList<>();
    Map<String, Path> byName = new HashMap<>();
    for (Path path : paths) {
      ModuleFiles files = new ModuleFiles(path);
      Path twin = files.problems.isEmpty() ? byName.putIfAbsent(files.name(), path) : null;
      if (twin != null && !allowsSameName) {
        files.problems.add(ModuleMessage.MODULE_TWICE.format(files.name(), twin, path));
      }
      all.add(files);
    }
    return all;
  }

  /** Returns for each file a value that stays equal until the file is written or replaced. */
  static Map<Path, Object> stampsOf(Set<Path> files) {
    return files.stream().collect(Collectors.toMap(file -> file, ModuleFiles::stampOf));
  }

  String name() {
    return descriptor.name;
  }

  Path absolutePath() {
    return path.toAbsolutePath().normalize();
  }

  /** Compares two builds of a module. Of equal versions, the later file is likely to be newer. */
  boolean outranks(ModuleFiles other) {
    Comparator<ModuleFiles> order =
        Comparator.comparing((ModuleFiles files) -> files.descriptor.version, Descriptor::compare)
            .thenComparingLong(files -> files.path.toFile().lastModified())
            .thenComparing(files -> files.path);
    return order.compare(this, other) > 0;
  }

  /** Returns whether the originals are still as they were read. */
  boolean isCurrent() {
    return stampsOf(stamps.keySet()).equals(stamps);
  }

  /** Returns whether a message differs from the last one about these files, and remembers it. */
  boolean noteIfNew(String message) {
    boolean isNew = !message.equals(reported);
    reported = message;
    return isNew;
  }

  synchronized void loaderOpened() {
    openLoaders++;
  }

  /** The old and the new copy of a dependant read the same files, so only the last closes them. */
  synchronized void loaderClosed() {
    if (--openLoaders == 0 && hasRun) {
      copies.forEach(TemporaryCopy::leaveJdkCache);
    }
    closeIfUnused();
  }

  synchronized void closeIfUnused() {
    if (openLoaders == 0) {
      archives.forEach(Archive::close);
    }
  }

  /** Closes the files unless the module runs, and deletes the copies if its code never ran. */
  void discard() {
    closeIfUnused();
    if (!hasRun) {
      copies.forEach(TemporaryCopy::delete);
    }
  }

  /** Names the file and its version in a message. */
  @Override
  public String toString() {
    return path + " (" + Objects.requireNonNullElse(descriptor.version, "no version") + ")";
  }

  /** Adds a jar or folder and, as on a class path, its libraries. */
  private Archive add(Path source) throws IOException {
    stamps.put(source.toAbsolutePath().normalize(), stampOf(source));
    Archive archive = open(source);
    for (Path library : archive.libraries(warnings)) {
      try {
        if (!stamps.containsKey(library)) {
          add(library);
        }
      } catch (LinkException e) {
        // Published libraries often name optional jars, so only the module's own list counts.
        if (source.equals(path)) {
          librariesLeftOut.add(library);
          String why = Files.exists(library) ? "it is not a whole jar" : "there is no such file";
          warnings.add(ModuleMessage.MODULE_LIBRARY.format(path, library, why));
        }
      }
    }
    return archive;
  }

  /** Adds a folder, or a jar and what is nested in it. */
  private Archive open(Path source) throws IOException {
    boolean isFolder = Files.isDirectory(source);
    Archive archive;
    try {
      Path file = isFolder ? source : Files.copy(source, reserve(source.toFile().getName()));
      archive = new Archive(source, file, warnings);
    } catch (IOException e) {
      Jars.checkedUrl(source); // This throws a better message if the file is missing or no jar.
      throw e;
    }
    archives.add(archive);
    for (String nested : isFolder ? List.<String>of() : Repacking.nestedIn(archive)) {
      Path copy = reserve(new File(nested).getName().replace(".jar", "") + ".jar");
      Repacking.extract(archive, nested, copy);
      Archive part = new Archive(source, copy, warnings);
      if (nested.endsWith("/")) {
        part.manifest = archive.manifest;
      }
      archives.add(nested.endsWith("/") ? archives.indexOf(archive) : archives.size(), part);
    }
    return archive;
  }

  private static Object stampOf(Path file) {
    // A copy that keeps the file's size and modification time changes only the ctime.
    boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    String attributes = (isUnix ? "unix:ctime," : "") + "size,lastModifiedTime,fileKey";
    try {
      // A folder is read as it is at the time, so a change inside it is no change of the module.
      return Files.isDirectory(file) ? "folder" : Files.readAttributes(file, attributes);
    } catch (IOException e) {
      return "missing";
    }
  }

  private Path reserve(String name) throws IOException {
    TemporaryCopy copy = TemporaryCopy.reserve(this, name);
    copies.add(copy);
    return copy.file.toPath();
  }
}
