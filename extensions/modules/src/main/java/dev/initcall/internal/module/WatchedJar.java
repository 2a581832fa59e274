package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar in a watched folder, with the libraries that it names. */
final class WatchedJar {
  /** An unfinished jar that has not grown for this long, 4 s, is taken to be broken. */
  private static final long STALL_NANOS = Watchdog.TIMEOUT_NANOS * 2 / 5;

  final Path path;

  /** What the jar holds, or null while it or one of its libraries is being copied. */
  @Nullable ModuleFiles files;

  /** The jar and its libraries as they were at the last look. */
  private final Map<Path, FileStamp> stamps = new HashMap<>();

  private long changedAt = System.nanoTime();

  WatchedJar(Path path) {
    this.path = path;
  }

  /**
   * Takes the jar for whole unless it looks unfinished.
   *
   * @param loaded the build that was loaded from this path earlier, if any
   */
  void lookFirst(@Nullable ModuleFiles loaded) {
    FileStamp stamp = FileStamp.of(path);
    stamps.put(path, stamp);
    changedAt -=
        TimeUnit.MILLISECONDS.toNanos(
            Math.max(0, System.currentTimeMillis() - stamp.modified().toMillis()));
    if (readIfWhole() && loaded != null && hasSameBytes(loaded)) {
      discard();
      files = loaded;
    }
  }

  /** Returns whether the jar has just become whole, with other contents than before. */
  boolean look() {
    boolean hasChanged = stamps.isEmpty();
    stamps.putIfAbsent(path, FileStamp.of(path));
    for (Map.Entry<Path, FileStamp> each : stamps.entrySet()) {
      FileStamp now = FileStamp.of(each.getKey());
      FileStamp before = each.setValue(now);
      // A new link, a chmod or a library that was deployed again changes a stamp, but no bytes.
      boolean wasTouched = each.getKey().equals(path) && !now.modified().equals(before.modified());
      hasChanged |=
          !now.equals(before) && (wasTouched || files == null || !files.hasCopyOf(each.getKey()));
    }
    if (hasChanged) {
      discard();
      changedAt = System.nanoTime();
    }
    return !hasChanged && files == null && readIfWhole();
  }

  void discard() {
    if (files != null) {
      ModuleFiles.discard(List.of(files));
      files = null;
    }
  }

  private boolean readIfWhole() {
    if (System.nanoTime() - changedAt < STALL_NANOS
        && stamps.keySet().stream().anyMatch(WatchedJar::looksUnfinished)) {
      return false;
    }
    ModuleFiles read = new ModuleFiles(path);
    read.closeIfUnused();
    files = read;
    stamps.keySet().removeIf(file -> !file.equals(path) && !read.libraries.contains(file));
    boolean isWhole =
        stamps.entrySet().stream().allMatch(it -> FileStamp.of(it.getKey()).equals(it.getValue()));
    for (Path library : read.libraries) {
      // The jar has only now told of this library, which may have changed while it was read.
      if (stamps.putIfAbsent(library, FileStamp.of(library)) == null
          && Files.isRegularFile(library)
          && (looksUnfinished(library) || !read.hasCopyOf(library))) {
        isWhole = false;
        changedAt = System.nanoTime();
      }
    }
    if (!isWhole) {
      discard();
    }
    return isWhole;
  }

  private boolean hasSameBytes(ModuleFiles loaded) {
    return stamps.keySet().stream()
        .allMatch(file -> !Files.isRegularFile(file) || loaded.hasCopyOf(file));
  }

  /** A jar's index is at its end, so a copy that has not ended cannot be opened. */
  private static boolean looksUnfinished(Path jar) {
    if (!Files.isRegularFile(jar)) {
      return false;
    }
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
}
