package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar in a watched folder. When the file changes, a new object takes this one's place. */
final class WatchedJar {
  /** An unfinished jar that has not grown for this long, 4 s, is taken to be broken. */
  private static final long STALL_NANOS = Watchdog.PATIENCE_NANOS * 2 / 5;

  /** What has been done about the file. */
  enum State {
    /** It is not known to be whole. */
    ARRIVING,
    /** It is whole, and loads if no higher version does. */
    READY,
    /** It has been loaded. */
    APPLIED,
    /** It did not link, and is tried again when the kernel's modules change. */
    UNLINKED,
    /** It cannot be read, or its code failed. */
    FAILED
  }

  final Path path;
  final FileStamp stamp;
  State state = State.ARRIVING;

  /** What its manifest says, or null while that cannot be read. */
  @Nullable Descriptor descriptor;

  /** The last refusal that the listeners heard of. */
  String reported = "";

  /** Whether the user has been told that a higher version is used in its place. */
  boolean isKnownLoser;

  private final long firstSeen = System.nanoTime();
  private Object inodeTime;
  private long fingerprint;
  private Map<Path, FileStamp> libraries = Map.of();
  private Set<Path> librariesLeftOut = Set.of();

  WatchedJar(Path path, FileStamp stamp) {
    this.path = path;
    this.stamp = stamp;
    inodeTime = inodeTimeOf(path);
  }

  String name() {
    return descriptor == null ? Descriptor.nameOfFile(path) : descriptor.name();
  }

  VersionedJar versioned() {
    return new VersionedJar(Objects.requireNonNull(descriptor), path);
  }

  long nanosUnchanged() {
    return System.nanoTime() - firstSeen;
  }

  /** Opens the file, and notes what it holds. Returns null if it has changed meanwhile. */
  @Nullable ModuleFiles open() {
    ModuleFiles files = new ModuleFiles(path);
    if (!stamp.equals(FileStamp.of(path))) {
      files.release(false);
      return null;
    }
    descriptor = files.archives.isEmpty() ? null : files.descriptor;
    fingerprint = files.archives.isEmpty() ? 0 : files.archives.get(0).fingerprint();
    libraries = files.libraries;
    librariesLeftOut = files.librariesLeftOut;
    return files;
  }

  /**
   * Returns whether this still describes the file, which now has the given stamp. A library that
   * changes counts as a change of the file, unless the module is running with that library.
   */
  boolean isStill(FileStamp now) {
    Set<Path> awaited = state == State.APPLIED ? librariesLeftOut : libraries.keySet();
    return stamp.equals(now)
        && hasSameContents()
        && awaited.stream().allMatch(file -> FileStamp.of(file).equals(libraries.get(file)));
  }

  /** Returns whether a module was loaded from a jar with the contents that this one has. */
  boolean isSourceOf(LinkedModule module) {
    return module.loader.files.archives.get(0).fingerprint() == fingerprint;
  }

  /**
   * Makes the file {@code READY}, unless it or one of its libraries is still being copied. Returns
   * whether it did.
   *
   * @param nanosUnchanged how long the file is known to have been as it is
   */
  boolean settle(long nanosUnchanged) {
    boolean mayStillGrow = nanosUnchanged < STALL_NANOS;
    ModuleFiles files = mayStillGrow && looksUnfinished(path) ? null : open();
    if (files == null) {
      return false;
    }
    files.release(false);
    if (mayStillGrow
        && librariesLeftOut.stream()
            .anyMatch(file -> Files.exists(file) && looksUnfinished(file))) {
      return false;
    }
    state = State.READY;
    return true;
  }

  /** A jar's index is at its end, so a copy that has not ended cannot be opened. */
  private static boolean looksUnfinished(Path jar) {
    try (InputStream in = Files.newInputStream(jar)) {
      int first = in.read();
      if (first == 'P') {
        new ZipFile(jar.toFile()).close();
      }
      // Some copiers make a file of zeros at its full length, and fill it afterwards.
      return first <= 0;
    } catch (IOException e) {
      return true;
    }
  }

  /**
   * A copy that keeps the file's time may leave the stamp as it was, and changes only the inode's
   * time. A chmod or a new link changes that too, so then the contents are compared.
   */
  private boolean hasSameContents() {
    Object before = inodeTime;
    inodeTime = inodeTimeOf(path);
    if (before.equals(inodeTime)) {
      return true;
    }
    try (ZipFile jar = new ZipFile(path.toFile())) {
      return JarCopy.fingerprintOf(jar) == fingerprint;
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Returns when the file or its attributes last changed, or a constant if that is not recorded.
   */
  private static Object inodeTimeOf(Path file) {
    try {
      return Files.getAttribute(file, "unix:ctime");
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
      return "";
    }
  }
}
