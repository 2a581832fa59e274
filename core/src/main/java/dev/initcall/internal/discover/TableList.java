package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads the names of the tables in one jar or folder that has a list of tables.
 *
 * <p>A packager that merges jars keeps only one of their lists, and does not relocate the names in
 * it. So in a jar, packed or unpacked, each table is found by its marker, the {@code .initcall}
 * file beside it. The list adds only the tables that have no marker.
 */
final class TableList {
  static final String VERSIONS = "META-INF/versions/";

  /** From this number of files on, {@link ZipDirectory} saves more time than loading it costs. */
  private static final int LARGE_JAR = 1000;

  /** The path of the jar or folder, or its URL if it is no local file. */
  final String name;

  /** The path of the list within the jar or folder. */
  final String listFile;

  /** Set by {@link #tables} if the jar has tables under {@link #VERSIONS}. */
  @Nullable MultiRelease releases;

  private final @Nullable URL list;
  private final @Nullable File file;

  TableList(URL list, String listFile) {
    this.list = list;
    this.listFile = listFile;
    String url = list.toString();
    String root = url.endsWith(listFile) ? url.substring(0, url.length() - listFile.length()) : url;
    if (root.startsWith("jar:") && root.endsWith("!/")) {
      root = root.substring("jar:".length(), root.length() - "!/".length());
    }
    file = localFile(root);
    name = file == null ? root : file.getPath();
  }

  TableList(File jar, String listFile) {
    this.listFile = listFile;
    list = null;
    file = jar;
    name = jar.getPath();
  }

  /** Returns the path of a list that a jar has only in a subfolder, or null if it has none. */
  static @Nullable String hiddenList(ZipFile jar, boolean isMultiRelease) {
    if (jar.getEntry(TableFormat.LIST_FILE) != null) {
      return null;
    }
    for (int release = isMultiRelease ? Runtime.version().feature() : 0; release > 8; release--) {
      String path = VERSIONS + release + "/" + TableFormat.LIST_FILE;
      if (jar.getEntry(path) != null) {
        return path;
      }
    }
    for (String path :
        new String[] {
          "BOOT-INF/classes/" + TableFormat.LIST_FILE, "WEB-INF/classes/" + TableFormat.LIST_FILE
        }) {
      if (jar.getEntry(path) != null) {
        return path;
      }
    }
    return null;
  }

  /**
   * Returns {@code cache} for {@code lib/cache-1.0.jar}, {@code cache_v2.jar} or {@code cache.jar}.
   * Returns "" for a folder without a version, since most of those are just called {@code classes}.
   */
  static String unversionedName(String path) {
    int start = Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar)) + 1;
    for (int i = start + 2; i < path.length(); i++) {
      char letter = path.charAt(i);
      if (letter >= '0' && letter <= '9') {
        int end = i - start > 2 && "vV(".indexOf(path.charAt(i - 1)) >= 0 ? i - 2 : i - 1;
        if ("-_ ".indexOf(path.charAt(end)) >= 0) {
          return path.substring(start, end);
        }
      }
    }
    return path.endsWith(".jar") ? path.substring(start, path.length() - ".jar".length()) : "";
  }

  /** Returns the class names of the tables. */
  List<String> tables(List<String> warnings) throws IOException {
    if (list == null || (file != null && file.isFile())) {
      // The jar is opened directly, because a URLConnection is slower and splits a path like
      // "wow!/a.jar" wrongly.
      try (ZipFile jar = new ZipFile(name)) {
        return tablesIn(jar, listFile, warnings);
      }
    }
    URLConnection connection = list.openConnection();
    // The JDK would keep a cached jar open for good, and go on listing its old contents.
    connection.setUseCaches(false);
    if (connection instanceof JarURLConnection nested) {
      try (ZipFile jar = nested.getJarFile()) {
        return tablesIn(jar, nested.getEntryName(), warnings);
      }
    }
    String text = read(connection.getInputStream());
    if (file == null) {
      return namesIn(text);
    }
    List<String> listed = withoutDeleted(text, null, "");
    // A folder with a manifest is an unpacked jar. If that was merged from several, only
    // the markers show all its tables.
    return new File(file, JarFile.MANIFEST_NAME).isFile()
        ? merge(listed, MultiRelease.markersInFolder(file, warnings), warnings)
        : listed;
  }

  List<String> tablesIn(ZipFile jar, String listEntry, List<String> warnings) throws IOException {
    ZipEntry entry = jar.getEntry(listEntry);
    String text = entry == null ? "" : read(jar.getInputStream(entry));
    // A loader's URL may name a folder inside the jar, and then only that folder counts.
    String prefix = listEntry.substring(0, listEntry.length() - listFile.length());
    List<String> listed = withoutDeleted(text, jar, prefix);
    List<String> markers = new ArrayList<>();
    for (String path : markersIn(jar)) {
      if (path.startsWith(prefix)) {
        markers.add(path.substring(prefix.length()));
        if (releases == null && path.startsWith(VERSIONS)) {
          releases = new MultiRelease(jar);
        }
      }
    }
    return merge(
        listed, releases == null ? markers : releases.select(markers, name, warnings), warnings);
  }

  /**
   * Returns the names in a list, without the tables that an IDE has deleted along with their
   * markers. The files are looked for in the jar, or in this folder if there is no jar.
   */
  private List<String> withoutDeleted(String list, @Nullable ZipFile jar, String prefix) {
    if (!list.contains(TableFormat.KEPT_BY_IDE)) {
      return namesIn(list);
    }
    List<String> kept = new ArrayList<>();
    for (String table : namesIn(list)) {
      for (String suffix : List.of(".class", TableFormat.MARKER_SUFFIX)) {
        String path = prefix + table.replace('.', '/') + suffix;
        if (jar != null ? jar.getEntry(path) != null : new File(name, path).exists()) {
          kept.add(table);
          break;
        }
      }
    }
    return kept;
  }

  static List<String> markersIn(ZipFile jar) {
    List<String> markers = jar.size() >= LARGE_JAR ? ZipDirectory.markersIn(jar) : null;
    if (markers == null) {
      markers = new ArrayList<>();
      for (Enumeration<? extends ZipEntry> all = jar.entries(); all.hasMoreElements(); ) {
        String path = all.nextElement().getName();
        if (path.endsWith(TableFormat.MARKER_SUFFIX)) {
          markers.add(path);
        }
      }
    }
    return markers;
  }

  /**
   * Returns the tables that have a marker, and then the listed ones that have none. The two are
   * compared by simple name, because relocation changes only the package.
   */
  private List<String> merge(List<String> listed, List<String> markers, List<String> warnings) {
    List<String> tables = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String marker : markers) {
      String table = className(marker);
      if (simpleName(table).startsWith(TableFormat.CLASS_PREFIX)) {
        tables.add(table);
        seen.add(simpleName(table));
      }
    }
    if (tables.isEmpty() && !listed.isEmpty()) {
      warnings.add(FindMessage.MARKERS_DROPPED.format(name));
    }
    for (String table : listed) {
      if (seen.add(simpleName(table))) {
        tables.add(table);
      }
    }
    return tables;
  }

  private static String className(String marker) {
    // Classes may lie under BOOT-INF/classes/, WEB-INF/classes/ or META-INF/versions/17/. Such a
    // folder cannot be part of the package, since no package name has a hyphen.
    int start = 0;
    int folder = marker.indexOf("-INF/");
    if (folder >= 0) {
      start = marker.indexOf('/', folder + "-INF/".length()) + 1;
      start = marker.startsWith(VERSIONS) ? marker.indexOf('/', start) + 1 : start;
    }
    int end = marker.length() - TableFormat.MARKER_SUFFIX.length();
    return marker.substring(start, end).replace('/', '.');
  }

  private static String simpleName(String table) {
    return table.substring(table.lastIndexOf('.') + 1);
  }

  private static String read(InputStream stream) throws IOException {
    try (stream) {
      return new String(stream.readAllBytes(), UTF_8);
    }
  }

  private static List<String> namesIn(String list) {
    List<String> names = new ArrayList<>();
    for (String line : list.split("\n", -1)) {
      int comment = line.indexOf('#');
      String name = (comment < 0 ? line : line.substring(0, comment)).trim();
      if (!name.isEmpty()) {
        names.add(name);
      }
    }
    return names;
  }

  private static @Nullable File localFile(String url) {
    try {
      return url.startsWith("file:") ? new File(URI.create(url)) : null;
    } catch (IllegalArgumentException e) {
      // The URL is unescaped or names another host, so only its own handler can read it.
      return null;
    }
  }
}
