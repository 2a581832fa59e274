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
 * The tables of a jar that has some under {@code META-INF/versions}. Each class has the rows of the
 * release that this JDK takes the class from.
 */
final class MultiRelease {
  /** The release of a file outside {@code META-INF/versions}. */
  private static final int BASE = 0;

  private final boolean isEnabled;
  private final List<String> classFiles = new ArrayList<>();
  private final Map<String, Integer> tableReleases = new HashMap<>();

  /** Describes a folder, in which no loader looks under {@code META-INF/versions}. */
  MultiRelease() {
    isEnabled = false;
  }

  MultiRelease(ZipFile zip) throws IOException {
    try (JarFile own = zip instanceof JarFile ? null : new JarFile(zip.getName(), false)) {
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
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().startsWith(Place.VERSIONS)
            && entry.getName().endsWith(TableFormat.MARKER_SUFFIX)) {
          return true;
        }
      }
      return false;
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
    return PartialTable.of(
        table, row -> classReleases.getOrDefault(row.owner().replace('$', '.'), BASE) <= own);
  }

  private boolean isVisible(String path) {
    return release(path) == BASE || (isEnabled && fitsThisJdk(path));
  }

  private static boolean fitsThisJdk(String path) {
    int release = release(path);
    return release >= JarFile.baseVersion().feature()
        && release <= JarFile.runtimeVersion().feature();
  }

  /** Returns a number above any release if the folder's name is no number. */
  private static int release(String path) {
    if (!path.startsWith(Place.VERSIONS)) {
      return BASE;
    }
    String folder = path.substring(Place.VERSIONS.length()).split("/", 2)[0];
    return folder.matches("[1-9]\\d{0,5}") ? Integer.parseInt(folder) : Integer.MAX_VALUE;
  }

  /** Returns the canonical name of the class that a class file or a marker stands for. */
  private static String dotted(String path) {
    int start = release(path) == BASE ? 0 : path.indexOf('/', Place.VERSIONS.length()) + 1;
    return path.substring(start, path.lastIndexOf('.')).replace('/', '.').replace('$', '.');
  }
}
