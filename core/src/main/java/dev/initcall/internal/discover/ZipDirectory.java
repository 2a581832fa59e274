package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.format.TableFormat;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Finds the markers of a large jar in the bytes of its central directory, the index at the end of a
 * zip file. {@link ZipFile#entries} makes several objects for each file, which in a fat jar takes
 * longer than the rest of the start.
 */
final class ZipDirectory {
  private static final int END_SIGNATURE = 0x06054b50;
  private static final int END_SIZE = 22;
  private static final int ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
  private static final int ZIP64_LOCATOR_SIZE = 20;
  private static final int ZIP64_END_SIZE = 56;
  private static final int HEADER_SIGNATURE = 0x02014b50;
  private static final int HEADER_SIZE = 46;
  private static final int READ_STEP = 65536;

  private final List<String> markers = new ArrayList<>();

  private ZipDirectory() {}

  /**
   * Returns the paths of the markers, or null if the file is not plainly the open jar: it has a
   * comment, lies inside another jar, or was replaced. The caller must then ask the JDK.
   */
  static @Nullable List<String> markersIn(ZipFile jar) {
    try (RandomAccessFile file = new RandomAccessFile(jar.getName(), "r")) {
      long end = file.length() - END_SIZE;
      if (intAt(file, end) != END_SIGNATURE) {
        return null;
      }
      int size = intAt(file, end + 12);
      if (intAt(file, end - ZIP64_LOCATOR_SIZE) == ZIP64_LOCATOR_SIGNATURE) {
        end -= ZIP64_LOCATOR_SIZE + ZIP64_END_SIZE;
      }
      if (intAt(file, end - size) != HEADER_SIGNATURE) {
        return null;
      }
      byte[] headers = new byte[size];
      file.seek(end - size);
      // The JDK reads through a native buffer as large as the request, so small steps are faster.
      for (int from = 0; from < size; from += READ_STEP) {
        file.readFully(headers, from, Math.min(READ_STEP, size - from));
      }
      ZipDirectory directory = new ZipDirectory();
      int at = 0;
      for (int left = jar.size(); left > 0; left--) {
        at = directory.readHeader(headers, at);
      }
      for (String marker : directory.markers) {
        if (jar.getEntry(marker) == null) {
          return null;
        }
      }
      return at == size ? directory.markers : null;
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  /** Notes the name in one file's header if it is a marker's, and returns where the header ends. */
  private int readHeader(byte[] headers, int at) {
    int nameLength = shortAt(headers, at + 28);
    int nameEnd = at + HEADER_SIZE + nameLength;
    // Nearly all other files are classes, so the last letter saves making a string of their names.
    if (headers[nameEnd - 1] != 's') {
      String name = new String(headers, at + HEADER_SIZE, nameLength, UTF_8);
      if (name.endsWith(TableFormat.MARKER_SUFFIX)) {
        markers.add(name);
      }
    }
    // An extra field and a comment follow the name.
    return nameEnd + shortAt(headers, at + 30) + shortAt(headers, at + 32);
  }

  private static int shortAt(byte[] bytes, int at) {
    return (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8;
  }

  private static int intAt(RandomAccessFile file, long position) throws IOException {
    file.seek(position);
    return Integer.reverseBytes(file.readInt());
  }
}
