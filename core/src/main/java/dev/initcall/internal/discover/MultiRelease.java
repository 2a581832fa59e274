package dev.initcall.internal.discover;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Chooses among the tables of a multi-release jar, which has some under {@code META-INF/versions}.
 * Each class gets the rows of the release from which this JDK loads it.
 */
final class MultiRelease {
  /** The release of a file outside {@code META-INF/versions}. */
  private static final int BASE = 0;

  private final boolean isEnabled;
  private final List<String> classFiles = new ArrayList<>();
  private final Map<String, Integer> tableReleases = new HashMap<>();

  /** Describes a folder, in which no loader looks under {@code META-INF/versions}. */
  private MultiRelease() {
    isEnabled = false;
  }

  MultiRelease(ZipFile zip) throws IOException {
    try (JarFile own =
        zip instanceof JarFile ? null : new JarFile(zip.getName(), /* verify= */ false)) {
      isEnabled = (own != null ? own : (JarFile) zip).isMultiRelease();
    }
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (entry.getName().endsWith(".class") && isVisible(entry.getName())) {
        classFiles.add(entry.getName());
      }
    }
  }

  /** Returns whether a jar has tables for any later release, whether or not this JDK uses them. */
  static boolean hasVersionedTables(File jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar)) {
      return TableList.markersIn(zip).stream()
          .anyMatch(path -> path.startsWith(TableList.VERSIONS));
    }
  }

  /** Returns the markers of the tables that a loader can load from an unpacked jar. */
  static List<String> markersInFolder(File folder, List<String> warnings) throws IOException {
    try (Contents contents = Contents.of(folder, List.of(""))) {
      contents.failures().forEach(e -> warnings.add(FindMessage.CANNOT_SEARCH.format(folder, e)));
      List<String> markers =
          contents.files().stream()
              .map(Contents.Resource::path)
              .filter(path -> path.endsWith(TableFormat.MARKER_SUFFIX))
              .toList();
      return new MultiRelease().select(markers, folder.getPath(), warnings);
    }
  }

  /** Returns the markers of the tables that this JDK can load, those of later releases first. */
  List<String> select(List<String> markers, String origin, List<String> warnings) {
    List<String> visible = new ArrayList<>(markers);
    visible.removeIf(marker -> !isVisible(marker));
    visible.sort(Comparator.comparingInt(marker -> -release(marker)));
    for (String marker : visible) {
      tableReleases.putIfAbsent(dotted(marker), release(marker));
    }
    if (!isEnabled
        && markers.stream().anyMatch(marker -> release(marker) != BASE && fitsThisJdk(marker))) {
      warnings.add(FindMessage.NOT_MULTI_RELEASE.format(origin));
    }
    return visible;
  }

  /**
   * Returns a table without the rows of classes that a later release replaces. A release without
   * tables was compiled without the processor, so its classes keep the earlier rows.
   */
  Table withoutReplacedRows(String name, Table table) {
    Map<String, Integer> classReleases = new HashMap<>();
    Set<Integer> processed = new HashSet<>(tableReleases.values());
    for (String file : classFiles) {
      if (processed.contains(release(file))) {
        classReleases.merge(dotted(file), release(file), Math::max);
      }
    }
    int own = tableReleases.getOrDefault(name, BASE);
    return table.without(
        row -> classReleases.getOrDefault(row.owner().replace('$', '.'), BASE) > own);
  }

  private boolean isVisible(String path) {
    return release(path) == BASE || (isEnabled && fitsThisJdk(path));
  }

  private static boolean fitsThisJdk(String path) {
    int release = release(path);
    return release >= JarFile.baseVersion().feature()
        && release <= JarFile.runtimeVersion().feature();
  }

  /** Returns the release that a file is for. A folder whose name is no number fits no JDK. */
  private static int release(String path) {
    if (!path.startsWith(TableList.VERSIONS)) {
      return BASE;
    }
    String folder = path.substring(TableList.VERSIONS.length()).split("/", 2)[0];
    return folder.matches("[1-9]\\d{0,5}") ? Integer.parseInt(folder) : Integer.MAX_VALUE;
  }

  /** Returns the canonical name of the class that a class file or a marker stands for. */
  private static String dotted(String path) {
    int start = release(path) == BASE ? 0 : path.indexOf('/', TableList.VERSIONS.length()) + 1;
    return path.substring(start, path.lastIndexOf('.')).replace('/', '.').replace('$', '.');
  }
}
