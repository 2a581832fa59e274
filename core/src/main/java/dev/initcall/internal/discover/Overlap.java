package dev.initcall.internal.discover;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A conflict between two jars or folders that both have the class of an entry.
 *
 * <p>If their file names differ only by a version, they are two versions of one plugin. A loader
 * takes each class from the first, so only that version can run whole, and the later is left out.
 * Jars with different names may be a patch and its target, so both stay.
 *
 * @param supersedes whether the later jar is to be left out
 * @param differing the classes that both have, with different contents
 */
public record Overlap(String warning, boolean supersedes, Set<String> differing) {
  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)*");

  /**
   * Compares two jars or folders, and returns null if they do not conflict.
   *
   * @param entryClasses the classes with entries, with dots also before the names of nested ones
   * @param cache keeps each jar's checksums from one call to the next
   */
  public static @Nullable Overlap of(
      String first, String later, Set<String> entryClasses, Map<String, Map<String, Long>> cache) {
    Map<String, Long> inFirst = cache.computeIfAbsent(first, Overlap::checksums);
    Map<String, Long> inLater = cache.computeIfAbsent(later, Overlap::checksums);
    Set<String> shared = new TreeSet<>(inFirst.keySet());
    shared.retainAll(inLater.keySet());
    if (Collections.disjoint(shared, entryClasses)) {
      return null;
    }
    TreeSet<String> differing = new TreeSet<>(shared);
    differing.removeIf(name -> Objects.equals(inFirst.get(name), inLater.get(name)));
    // A number without a dot, as in shard-2.jar, may count parts instead of versions.
    boolean isRenumbered =
        !version(first).equals(version(later)) && (version(first) + version(later)).contains(".");
    if (haveOneName(first, later) && (isRenumbered || !differing.isEmpty())) {
      return new Overlap(
          FindMessage.TWO_VERSIONS.format(first, later), /* supersedes= */ true, differing);
    } else if (differing.isEmpty()) {
      return null;
    }
    String example =
        differing.stream().filter(entryClasses::contains).findFirst().orElse(differing.first());
    return new Overlap(
        FindMessage.CLASS_TWICE.format(first, later, example), /* supersedes= */ false, differing);
  }

  static boolean haveOneName(String first, String later) {
    String name = TableList.unversionedName(first);
    return !name.isEmpty() && name.equals(TableList.unversionedName(later));
  }

  private static String version(String origin) {
    String name = new File(origin).getName();
    Matcher number = NUMBER.matcher(name);
    int start = Math.min(name.length(), TableList.unversionedName(origin).length());
    return number.find(start) ? number.group() : "";
  }

  /** Returns the checksum of each class, or none if the origin is a module of a jlink image. */
  private static Map<String, Long> checksums(String origin) {
    Map<String, Long> checksums = new HashMap<>();
    File local = new File(origin);
    try (Contents contents =
        local.exists()
            ? Contents.of(local, List.of(""))
            : Contents.of(new URL("jar:" + origin + "!/"))) {
      for (Contents.Resource file : contents.files()) {
        String path = file.path();
        // A hyphen marks module-info, package-info and META-INF, which unrelated jars have alike.
        if (path.endsWith(".class")
            && !path.contains("-")
            && !path.contains(TableFormat.CLASS_PREFIX)) {
          checksums.put(file.className(), checksum(file));
        }
      }
      return checksums;
    } catch (IOException e) {
      return Map.of();
    }
  }

  private static long checksum(Contents.Resource file) throws IOException {
    if (file.crc() >= 0) {
      return file.crc();
    }
    CRC32 crc = new CRC32();
    crc.update(file.read());
    return crc.getValue();
  }
}
