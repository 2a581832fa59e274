package dev.initcall.internal.discover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.initcall.internal.message.FindMessage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Lists the jars and folders that a class loader searches, in its order, and those that it skips.
 * The JDK tells neither, so this class follows the rules of the JDK's {@code URLClassPath}. The
 * start, the scan and the tool all use this listing.
 *
 * <p>It catches {@code Exception}, because naming {@code IOException} would make the JVM load that
 * class at each start.
 */
public final class SearchPath {
  private final Set<File> visited = new HashSet<>();
  private final List<File> elements = new ArrayList<>();
  private final List<URL> otherUrls = new ArrayList<>();
  private final Map<File, String> skipped = new LinkedHashMap<>();
  private final Map<File, File> namedByExecutable = new LinkedHashMap<>();
  private boolean isComplete = true;

  /** The jars that have a list of tables in a subfolder only, where a loader does not show it. */
  final List<TableList> withHiddenList = new ArrayList<>();

  /** Returns the path of a loader and its parents. */
  public static SearchPath of(ClassLoader loader) {
    SearchPath path = new SearchPath();
    path.addLoader(loader);
    return path;
  }

  /** Returns the path that {@code java -cp} makes of these files. */
  public static SearchPath of(List<File> classPath) {
    SearchPath path = new SearchPath();
    for (File element : classPath) {
      path.addFromClassPath(element);
    }
    return path;
  }

  /** Returns each local jar and folder that is searched, once, by its canonical name. */
  public List<File> elements() {
    return elements;
  }

  /** Returns the searched URLs that are no local files, such as those of jars inside a jar. */
  public List<URL> otherUrls() {
    return otherUrls;
  }

  /** Returns the files that exist but are not searched, each with its warning. */
  public Map<File, String> skipped() {
    return skipped;
  }

  /** Returns the files in the {@code Class-Path} of an executable jar, each with that jar. */
  public Map<File, File> namedByExecutable() {
    return namedByExecutable;
  }

  /** Returns false if one of the loaders is of a kind that does not tell what it searches. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Returns the name by which two paths to one file compare as equal. */
  public static File canonical(File file) {
    try {
      return file.getCanonicalFile();
    } catch (Exception e) {
      return file.getAbsoluteFile();
    }
  }

  private void addLoader(@Nullable ClassLoader loader) {
    if (loader == null || loader.equals(ClassLoader.getPlatformClassLoader())) {
      return;
    }
    addLoader(loader.getParent());
    if ("app".equals(loader.getName()) && loader.getClass().getClassLoader() == null) {
      // An empty class path means the current folder, unless a module was started with -m.
      String classPath = System.getProperty("java.class.path", "");
      if (!classPath.isEmpty() || System.getProperty("jdk.module.main") == null) {
        for (String element : classPath.split(File.pathSeparator, -1)) {
          addFromClassPath(new File(element));
        }
      }
    } else if (loader instanceof URLClassLoader withUrls) {
      for (URL url : withUrls.getURLs()) {
        addUrl(url, "");
      }
    } else {
      isComplete = false;
    }
  }

  private void addFromClassPath(File given) {
    File file = canonical(given);
    add(file, file, "");
  }

  /** A loader takes a URL that ends in a slash for a folder, and any other URL for a jar. */
  private void addUrl(URL given, String namedBy) {
    URL url = Urls.withoutJarScheme(given);
    File file = Urls.fileOf(url);
    if (file == null) {
      otherUrls.add(given);
    } else if (file.exists() && file.isDirectory() != url.getFile().endsWith("/")) {
      skipped.put(file, FindMessage.SKIPPED_BY_SLASH.format(file + namedBy));
    } else {
      add(file, canonical(file), namedBy);
    }
  }

  /** Adds a jar or folder. An absent one is no fault, since build tools name many of those. */
  private void add(File file, File canonical, String namedBy) {
    if (!visited.add(canonical)) {
      return;
    }
    // Each start has initcall's own two jars, which have no entries and name no other jars.
    String name = TableList.unversionedName(file.getPath());
    boolean isOurs = name.equals("initcall-core") || name.equals("initcall-annotations");
    if (file.isDirectory() || (isOurs && file.isFile())) {
      elements.add(canonical);
      return;
    }
    try {
      if (file.exists() || isLink(file)) {
        addJar(file, canonical);
      }
    } catch (Exception e) {
      String cause =
          file.exists() ? String.valueOf(e.getMessage()) : "it links to a file that is gone";
      skipped.put(canonical, FindMessage.SKIPPED_JAR.format(file + namedBy, cause));
    }
  }

  private static boolean isLink(File file) {
    try {
      return Files.isSymbolicLink(file.toPath());
    } catch (RuntimeException e) {
      return false; // No file can have this name, as with an unmatched wildcard on Windows.
    }
  }

  private void addJar(File file, File canonical) throws IOException {
    byte[] manifest = {};
    String text;
    try (ZipFile jar = new ZipFile(file)) {
      ZipEntry entry = jar.getEntry(JarFile.MANIFEST_NAME);
      if (entry != null) {
        try (InputStream in = jar.getInputStream(entry)) {
          manifest = in.readNBytes((int) entry.getSize());
        }
      }
      text = new String(manifest, ISO_8859_1);
      String hidden = TableList.hiddenList(jar, hasHeader(text, "Multi-Release: "));
      if (hidden != null) {
        withHiddenList.add(new TableList(canonical, hidden));
      }
    }
    // Like a loader, this parses the manifest only if it seems to have a Class-Path. If that is
    // malformed, the loader skips the whole jar.
    if (!hasHeader(text, "Class-Path: ")) {
      elements.add(canonical);
      return;
    }
    List<URL> named = Urls.namedBy(file, new Manifest(new ByteArrayInputStream(manifest)));
    elements.add(canonical);
    for (URL url : named) {
      addUrl(url, ", which the manifest of " + file.getName() + " names,");
      File local = Urls.fileOf(url);
      if (local != null && hasHeader(text, "Main-Class: ")) {
        namedByExecutable.put(local, file);
      }
    }
  }

  /** Looks for a header's name in any letter case and anywhere in the text, as a loader does. */
  private static boolean hasHeader(String manifest, String header) {
    int hyphen = header.indexOf('-');
    for (int at = manifest.indexOf('-'); at >= 0; at = manifest.indexOf('-', at + 1)) {
      if (manifest.startsWith(":", at - hyphen + header.length() - ": ".length())
          && manifest.regionMatches(true, at - hyphen, header, 0, header.length())) {
        return true;
      }
    }
    return false;
  }
}
