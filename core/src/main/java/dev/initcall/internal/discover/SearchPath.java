package dev.initcall.internal.discover;

import dev.initcall.internal.message.FindMessage;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * The jars and folders that class loaders search, in their order, and those that they skip. The JDK
 * tells neither, so this follows the rules of its {@code URLClassPath}.
 */
public final class SearchPath {
  private final Set<File> visited = new HashSet<>();
  private final List<File> elements = new ArrayList<>();
  private final List<File> withHiddenList = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();

  /**
   * The jars that an executable jar names, each with that jar. Libraries name many optional ones.
   */
  private final Map<File, File> expected = new LinkedHashMap<>();

  private boolean isComplete = true;

  /** Returns the path of a loader and its parents. */
  public static SearchPath of(ClassLoader loader) {
    SearchPath path = new SearchPath();
    path.addWithParents(loader);
    return path;
  }

  /** Returns that path, and then the jars that agents have added, which no property names. */
  public static SearchPath withAgents(ClassLoader loader) {
    SearchPath path = of(loader);
    try {
      for (URL manifest : Collections.list(loader.getResources(JarFile.MANIFEST_NAME))) {
        File jar = new File(new Place(manifest, JarFile.MANIFEST_NAME).name());
        // What an unknown loader has is no agent's, and its order is not known.
        if (path.isComplete && jar.isFile() && !isModule(jar)) {
          path.addFromClassPath(jar);
        }
      }
    } catch (IOException e) {
      path.isComplete = false;
    }
    return path;
  }

  private static boolean isModule(File jar) {
    return ModuleLayer.boot().configuration().modules().stream()
        .flatMap(module -> module.reference().location().stream())
        .anyMatch(
            location -> location.getScheme().equals("file") && new File(location).equals(jar));
  }

  /** Returns the path that {@code java -cp} makes of these files. */
  public static SearchPath of(List<File> classPath) {
    SearchPath path = new SearchPath();
    for (File element : classPath) {
      path.addFromClassPath(element);
    }
    return path;
  }

  /** Returns each jar and folder that is searched, once, by its canonical name. */
  public List<File> elements() {
    return elements;
  }

  /** Returns a warning for each file that is there but is not searched. */
  public List<String> skipped() {
    return skipped;
  }

  /** Returns a warning for each absent jar that an executable jar names, unless it is elsewhere. */
  public List<String> absentJars() {
    Set<String> present = new HashSet<>();
    elements.forEach(element -> present.add(element.getName()));
    return expected.keySet().stream()
        .filter(
            jar ->
                jar.getName().endsWith(".jar") && !jar.exists() && !present.contains(jar.getName()))
        .map(jar -> FindMessage.ABSENT_JAR.format(String.valueOf(expected.get(jar)), jar))
        .toList();
  }

  /** Returns false if a loader also reads from something else than local jars and folders. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Adds to a discovery what the loader's own search for lists of tables could not tell it. */
  void reportTo(Discovery found) {
    found.warnings().addAll(skipped);
    for (File jar : withHiddenList) {
      found.addPlace(new Place(jar));
    }
    found.settleVersions(repeatsAName() ? elements : List.of());
  }

  /** Returns whether two elements have one name but for their versions. */
  private boolean repeatsAName() {
    Set<String> names = new HashSet<>();
    for (File element : elements) {
      String name = Place.unversionedName(element.getPath());
      if (!name.isEmpty() && !names.add(name)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the name by which two paths to one file compare as equal. */
  public static File canonical(File file) {
    try {
      return file.getCanonicalFile();
    } catch (IOException e) {
      return file.getAbsoluteFile();
    }
  }

  private void addWithParents(@Nullable ClassLoader loader) {
    if (loader != null && !loader.equals(ClassLoader.getPlatformClassLoader())) {
      addWithParents(loader.getParent());
      add(loader);
    }
  }

  private void add(ClassLoader loader) {
    if (loader instanceof URLClassLoader withUrls) {
      for (URL url : withUrls.getURLs()) {
        add(url, "");
      }
    } else if (Discovery.isApplicationLoader(loader)) {
      for (String element : Discovery.classPath()) {
        addFromClassPath(new File(element));
      }
    } else {
      isComplete = false;
    }
  }

  private void addFromClassPath(File given) {
    File file = canonical(given);
    try {
      add(file, file.toURI().toURL(), file.isDirectory(), "");
    } catch (MalformedURLException e) {
      skipped.add(FindMessage.SKIPPED_JAR.format(file, e));
    }
  }

  /** A loader takes a URL that ends in a slash for a folder, and any other for a jar. */
  private void add(URL url, String namedBy) {
    try {
      String text = url.getFile();
      boolean isWholeJar = url.getProtocol().equals("jar") && text.endsWith("!/");
      URL local = isWholeJar ? new URL(text.substring(0, text.length() - "!/".length())) : url;
      File file = Urls.fileOf(local);
      if (file == null) {
        isComplete = false;
      } else {
        add(file, local, local.getFile().endsWith("/"), namedBy);
      }
    } catch (MalformedURLException e) {
      isComplete = false;
    }
  }

  private void add(File file, URL url, boolean asFolder, String namedBy) {
    String name = file + namedBy;
    if (!file.exists()) {
      // Build tools and manifests name absent files as a matter of course.
      if (isBrokenLink(file)) {
        skipped.add(FindMessage.SKIPPED_JAR.format(name, "it links to a file that is gone"));
      }
    } else if (asFolder != file.isDirectory()) {
      skipped.add(FindMessage.SKIPPED_BY_SLASH.format(name));
    } else if (visited.add(canonical(file))) {
      if (asFolder) {
        elements.add(canonical(file));
      } else {
        addJar(file, url, name);
      }
    }
  }

  private void addJar(File file, URL url, String name) {
    List<URL> named = new ArrayList<>();
    try (JarFile jar = new JarFile(file, false)) {
      String text = Place.manifestText(jar);
      // A loader parses the manifest this early only if it seems to have a Class-Path.
      Manifest manifest = Place.hasHeader(text, Place.CLASS_PATH) ? jar.getManifest() : null;
      boolean isExecutable = Place.hasHeader(text, "Main-Class: ");
      for (String word : Urls.inClassPath(manifest)) {
        URL next = new URL(url, word);
        named.add(next);
        File local = isExecutable ? Urls.fileOf(next) : null;
        if (local != null) {
          expected.put(local, file);
        }
      }
      if (Place.hidesList(jar, text)) {
        withHiddenList.add(canonical(file));
      }
    } catch (MalformedURLException e) {
      skipped.add(
          FindMessage.SKIPPED_JAR.format(
              name, "its Class-Path has no valid URL: " + e.getMessage()));
      return;
    } catch (IOException e) {
      skipped.add(FindMessage.SKIPPED_JAR.format(name, String.valueOf(e.getMessage())));
      return;
    }
    elements.add(canonical(file));
    for (URL next : named) {
      if (next.getProtocol().equals("file")) {
        add(next, ", which the manifest of " + file.getName() + " names,");
      }
    }
  }

  private static boolean isBrokenLink(File file) {
    try {
      return Files.isSymbolicLink(file.toPath());
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
