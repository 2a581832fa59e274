package dev.initcall.internal.discover;

import dev.initcall.internal.format.TableFormat;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the markers in a folder that was once a jar, and may have been a merged one. */
final class UnpackedJar {
  private UnpackedJar() {}

  /** Returns the markers' paths within the folder, as a jar would spell them. */
  static List<String> markers(Path folder) throws IOException {
    Path root = folder.toRealPath();
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(file -> file.toString().endsWith(TableFormat.MARKER_SUFFIX))
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e);
    }
  }
}
