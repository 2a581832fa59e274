package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A jar or folder that has a list of tables.
 *
 * <p>Packagers keep one list of many and do not relocate the names in it. So in a jar, packed or
 * unpacked, tables are found by the marker beside each; the list adds only what has no marker.
 */
public final class Place {
  static final String VERSIONS = "META-INF/versions/";
  static final String CLASS_PATH = "Class-Path: ";
  private static final String MULTI_RELEASE = "Multi-Release: ";

  private final @Nullable URL list;
  private final String listFile;
  private final @Nullable File file;
  private final String name;
  private @Nullable MultiRelease releases;

  Place(URL list, String listFile) {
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

  /** Makes the place of a jar whose list a loader does not show. */
  Place(File jar) {
    this(jar, TableFormat.LIST_FILE);
  }

  Place(File jar, String listFile) {
    list = null;
    this.listFile = listFile;
    file = jar;
    name = jar.getPath();
  }

  /**
   * Returns whether an element of the class path is a folder, or a sound jar that names no others
   * and hides no list. This runs for each jar at each start, so the manifest is not parsed.
   */
  static boolean isPlain(File element) {
    if (!element.isFile()) {
      return element.isDirectory();
    }
    try (ZipFile jar = new ZipFile(element)) {
      String manifest = manifestText(jar);
      return !hasHeader(manifest, CLASS_PATH) && !hidesList(jar, manifest);
    } catch (Exception e) {
      return false;
    }
  }

  static String manifestText(ZipFile jar) throws IOException {
    ZipEntry entry = jar.getEntry(JarFile.MANIFEST_NAME);
    if (entry == null) {
      return "";
    }
    try (InputStream in = jar.getInputStream(entry)) {
      return new String(in.readNBytes((int) entry.getSize()), ISO_8859_1);
    }
  }

  /** Looks for a header's name in any letter case and anywhere in the text, as a loader does. */
  static boolean hasHeader(String manifest, String header) {
    int hyphen = header.indexOf('-');
    for (int at = manifest.indexOf('-'); at >= 0; at = manifest.indexOf('-', at + 1)) {
      if (manifest.startsWith(":", at - hyphen + header.length() - ": ".length())
          && manifest.regionMatches(true, at - hyphen, header, 0, header.length())) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a jar has a list of tables only under {@link #VERSIONS}. */
  static boolean hidesList(ZipFile jar, String manifest) {
    if (hasHeader(manifest, MULTI_RELEASE) && jar.getEntry(TableFormat.LIST_FILE) == null) {
      for (int release = JarFile.runtimeVersion().feature(); release > 8; release--) {
        if (jar.getEntry(VERSIONS + release + "/" + TableFormat.LIST_FILE) != null) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns {@code cache} for {@code lib/cache-1.0.jar}, {@code cache_v2.jar} or {@code cache.jar}.
   * Returns nothing for a folder without a version, since most are just called {@code classes}.
   */
  public static String unversionedName(String path) {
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

  /** Returns what {@link #tables} found under {@link #VERSIONS}, or null if it found nothing. */
  @Nullable MultiRelease releases() {
    return releases;
  }

  String name() {
    return name;
  }

  /** Returns the class names of the tables in this place. */
  List<String> tables(List<String> warnings) throws IOException {
    if (list == null || (file != null && file.isFile())) {
      // The jar is opened directly, because a URLConnection is slower and splits a path like
      // "wow!/a.jar" wrongly.
      try (ZipFile jar = new ZipFile(name)) {
        return tablesIn(jar, listFile, warnings);
      }
    }
    URLConnection connection = list.openConnection();
    // A cached jar stays open for good, and goes on listing what was in it once.
    connection.setUseCaches(false);
    if (connection instanceof JarURLConnection nested) {
      try (ZipFile jar = nested.getJarFile()) {
        return tablesIn(jar, nested.getEntryName(), warnings);
      }
    }
    String text = read(connection.getInputStream());
    List<String> listed = namesIn(text);
    if (file != null && text.contains(TableFormat.KEPT_BY_IDE)) {
      for (String table : namesIn(text)) {
        String path = table.replace('.', '/');
        if (!new File(file, path + ".class").exists()
            && !new File(file, path + TableFormat.MARKER_SUFFIX).exists()) {
          listed.remove(table);
        }
      }
    }
    boolean unpackedJar = file != null && new File(file, JarFile.MANIFEST_NAME).isFile();
    return file != null && unpackedJar
        ? reconcile(
            listed,
            new MultiRelease().select(UnpackedJar.markers(file.toPath()), name, warnings),
            warnings)
        : listed;
  }

  List<String> tablesIn(ZipFile jar, String listEntry, List<String> warnings) throws IOException {
    ZipEntry entry = jar.getEntry(listEntry);
    List<String> listed = entry == null ? List.of() : namesIn(read(jar.getInputStream(entry)));
    String prefix = listEntry.substring(0, listEntry.length() - listFile.length());
    List<String> markers = new ArrayList<>();
    for (Enumeration<? extends ZipEntry> all = jar.entries(); all.hasMoreElements(); ) {
      String path = all.nextElement().getName();
      if (path.endsWith(TableFormat.MARKER_SUFFIX) && path.startsWith(prefix)) {
        markers.add(path.substring(prefix.length()));
        if (releases == null && path.startsWith(VERSIONS)) {
          releases = new MultiRelease(jar);
        }
      }
    }
    return reconcile(
        listed, releases == null ? markers : releases.select(markers, name, warnings), warnings);
  }

  /**
   * Returns the tables that have a marker, and then the listed ones that have none. The two are
   * compared by simple name, because relocation changes only the package.
   */
  private List<String> reconcile(List<String> listed, List<String> markers, List<String> warnings) {
    Map<String, String> unmarked = new LinkedHashMap<>();
    for (String table : listed) {
      unmarked.put(simpleName(table), table);
    }
    List<String> tables = new ArrayList<>();
    for (String marker : markers) {
      String table = className(marker);
      if (simpleName(table).startsWith(TableFormat.CLASS_PREFIX)) {
        tables.add(table);
        unmarked.remove(simpleName(table));
      }
    }
    if (!unmarked.isEmpty()) {
      if (tables.isEmpty()) {
        warnings.add(FindMessage.MARKERS_DROPPED.format(name));
      }
      tables.addAll(unmarked.values());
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
