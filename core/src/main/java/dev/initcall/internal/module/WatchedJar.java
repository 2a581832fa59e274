package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** One state of one file in a watched folder. When the file changes, another takes its place. */
final class WatchedJar {
  /** How long the start of a jar may lie unchanged before it counts as broken. */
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

  /** What tells one state of a file from the next. */
  record Stamp(long size, FileTime modified, @Nullable Object identity) {
    /** Returns null if there is no such file. */
    static @Nullable Stamp of(Path file) {
      try {
        BasicFileAttributes read = Files.readAttributes(file, BasicFileAttributes.class);
        return new Stamp(read.size(), read.lastModifiedTime(), read.fileKey());
      } catch (IOException e) {
        return null;
      }
    }
  }

  final Path path;
  final Stamp stamp;
  State state = State.ARRIVING;

  /** What its manifest says, or null while that cannot be read. */
  @Nullable Descriptor descriptor;

  /** The last refusal that the listeners heard of. */
  String reported = "";

  /** Whether the user has been told that a higher version is used in its place. */
  boolean isKnownLoser;

  private final long firstSeen = System.nanoTime();
  private Object touched;
  private long checksum = -1;
  private Map<Path, Optional<Stamp>> libraries = Map.of();

  WatchedJar(Path path, Stamp stamp) {
    this.path = path;
    this.stamp = stamp;
    touched = touchedOf(path);
  }

  String name() {
    return descriptor == null ? Descriptor.nameOfFile(path) : descriptor.name();
  }

  Edition edition() {
    return new Edition(Objects.requireNonNull(descriptor), path);
  }

  long nanosUnchanged() {
    return System.nanoTime() - firstSeen;
  }

  /** Opens the file, and notes what it holds. Returns null if it has changed meanwhile. */
  @Nullable ModuleFiles open() {
    ModuleFiles files = new ModuleFiles(path);
    if (!stamp.equals(Stamp.of(path))) {
      files.release(false);
      return null;
    }
    descriptor = files.archives.isEmpty() ? null : files.descriptor;
    libraries = stampsOf(files.libraries);
    return files;
  }

  /** Returns false if the file has changed, or a library has since the file was refused. */
  boolean isStill(Stamp now) {
    boolean refused = state == State.UNLINKED || state == State.FAILED;
    return stamp.equals(now)
        && hasSameBytes()
        && (!refused || libraries.equals(stampsOf(libraries.keySet())));
  }

  /**
   * Makes the file {@code READY} unless it may still be growing, and returns whether it did.
   *
   * @param waited how long it is known to have been unchanged
   */
  boolean settle(long waited) {
    if (mayStillGrow(waited)) {
      return false;
    }
    checksum = checksumOf(path);
    ModuleFiles files = open();
    if (files != null) {
      files.release(false);
      state = State.READY;
    }
    return files != null;
  }

  /** A jar's index is at its end, so a copy that has not ended cannot be opened. */
  private boolean mayStillGrow(long waited) {
    if (waited >= STALL_NANOS) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      int first = in.read();
      if (first == 'P') {
        new ZipFile(path.toFile()).close();
      }
      // Some copiers make a file of zeros at its full length, and fill it afterwards.
      return first <= 0;
    } catch (IOException e) {
      return true;
    }
  }

  /** A copy that keeps times can leave the stamp as it was. So does chmod, which is no change. */
  private boolean hasSameBytes() {
    Object before = touched;
    touched = touchedOf(path);
    return before.equals(touched) || (state != State.ARRIVING && checksum == checksumOf(path));
  }

  /** Returns the time of the last change of any kind, or a constant where that is not recorded. */
  private static Object touchedOf(Path file) {
    try {
      return Files.getAttribute(file, "unix:ctime");
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
      return "";
    }
  }

  private static long checksumOf(Path file) {
    try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue();
    } catch (IOException e) {
      return -1;
    }
  }

  private static Map<Path, Optional<Stamp>> stampsOf(Set<Path> files) {
    return files.stream()
        .collect(Collectors.toMap(file -> file, file -> Optional.ofNullable(Stamp.of(file))));
  }
}
