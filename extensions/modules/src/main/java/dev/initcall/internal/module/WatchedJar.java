package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Watchdog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar in a watched folder, with the libraries that it names. */
final class WatchedJar {
  /** An unfinished jar that has not grown for this long, 4 s, is taken to be broken. */
  private static final long STALL_NANOS = Watchdog.TIMEOUT_NANOS * 2 / 5;

  /** What the jar holds, or null while it or one of its libraries is being copied. */
  @Nullable ModuleFiles files;

  private final Path path;

  /** The jar and its libraries as they were at the last poll. */
  private Map<Path, Object> stamps;

  private long changedAt = System.nanoTime();

  WatchedJar(Path path) {
    this.path = path;
    stamps = ModuleFiles.stampsOf(Set.of(path));
  }

  /** Takes the files of a module that was loaded from this jar before the watch began. */
  void adopt(ModuleFiles loaded) {
    files = loaded;
    stamps = ModuleFiles.stampsOf(loaded.stamps.keySet());
  }

  /** Reads the jar if it has changed and has then been at rest. Returns whether it did. */
  boolean readIfChanged() {
    if (files != null && files.isCurrent()) {
      return false;
    }
    discard();
    Map<Path, Object> before = stamps;
    stamps = ModuleFiles.stampsOf(before.keySet());
    if (!stamps.equals(before)) {
      changedAt = System.nanoTime();
    } else if (!isBeingCopied()) {
      ModuleFiles read = new ModuleFiles(path);
      read.closeIfUnused();
      files = read;
      stamps = read.stamps;
      // The manifest may have named further libraries, so check those too.
      if (isBeingCopied() || !read.isCurrent()) {
        discard();
      }
    }
    return files != null;
  }

  void discard() {
    if (files != null) {
      files.discard();
      files = null;
    }
  }

  private boolean isBeingCopied() {
    return System.nanoTime() - changedAt < STALL_NANOS
        && stamps.keySet().stream()
            .filter(Files::isRegularFile)
            .anyMatch(WatchedJar::looksUnfinished);
  }

  /** A jar's index is at its end, so a copy that has not ended cannot be opened. */
  private static boolean looksUnfinished(Path jar) {
    try (InputStream in = Files.newInputStream(jar)) {
      int first = in.read();
      if (first == 'P') { // A zip file begins with "PK".
        new ZipFile(jar.toFile()).close();
      }
      // Some copiers make a file of zeros at its full length, and fill it afterwards.
      return first <= 0;
    } catch (IOException e) {
      return true;
    }
  }
}
