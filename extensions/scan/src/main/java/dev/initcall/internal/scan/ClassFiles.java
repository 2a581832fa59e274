package dev.initcall.internal.scan;

import dev.initcall.internal.discover.Contents;
import dev.initcall.internal.discover.Contents.Resource;
import dev.initcall.internal.discover.Overlap;
import dev.initcall.internal.discover.SearchPath;
import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.format.TableFormat;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Gives a scan each class file that a loader would use, once.
 *
 * <p>The jars and folders come from {@link SearchPath}, as they do when the application starts.
 * ClassGraph is asked only about a loader that does not tell what it searches, because ClassGraph
 * also finds files that the JVM does not use, such as {@code lib/*.jar} under a folder.
 */
final class ClassFiles {
  private final Scan scan;
  private final List<String> folders;
  private final Set<String> seenPaths = new HashSet<>();

  /** The jars and folders that have been read, or are left out. */
  private final Set<String> done = new HashSet<>();

  /** The jar or folder of each class file that has entries. */
  private final Map<String, String> entryOrigins = new HashMap<>();

  private final Map<String, Map<String, Long>> checksums = new HashMap<>();

  /** Selects the packages with their subpackages, or everything if none is named. */
  ClassFiles(Scan scan, List<String> packages) {
    this.scan = scan;
    folders =
        packages.isEmpty()
            ? List.of("")
            : packages.stream().map(name -> name.replace('.', '/') + "/").toList();
  }

  /** Reads the classes of a loader and its parents, except the JDK's and the jars left out. */
  void readAll(ClassLoader loader, Set<String> leftOut) {
    leftOut.forEach(origin -> done.add(canonicalOrigin(origin)));
    List<ClassLoader> chain = new ArrayList<>();
    for (ClassLoader each = loader;
        each != null && !each.equals(ClassLoader.getPlatformClassLoader());
        each = each.getParent()) {
      chain.add(0, each);
    }
    ModuleLayer.boot().configuration().modules().stream()
        .filter(module -> chain.contains(ModuleLayer.boot().findLoader(module.name())))
        .sorted(Comparator.comparing(ResolvedModule::name))
        .forEach(this::readModule);
    SearchPath path = SearchPath.of(loader);
    path.elements()
        .forEach(
            file -> read(file.getPath(), () -> Contents.of(file, folders), /* isNeeded= */ true));
    path.otherUrls().forEach(url -> read(url, /* isNeeded= */ true));
    if (!path.isComplete()) {
      readByClassGraph(loader, chain);
    }
    readUnlisted(loader, JarFile.MANIFEST_NAME);
    readUnlisted(loader, TableFormat.LIST_FILE);
  }

  /** Reads the files of one jar or folder, unless it is a second version of a plugin. */
  void read(String origin, List<Resource> all) {
    List<Resource> files = all.stream().filter(file -> isWanted(file.path())).toList();
    boolean isLeftOut = isSecondVersion(origin, files);
    for (Resource file : files) {
      if (seenPaths.add(file.path()) && !isLeftOut && scan.readFile(file, origin)) {
        entryOrigins.put(file.path(), origin);
      }
    }
  }

  private void read(URL root, boolean isNeeded) {
    File file = Urls.fileOf(Urls.withoutJarScheme(root));
    read(
        originOf(root),
        () -> file == null ? Contents.of(root) : Contents.of(file, folders),
        isNeeded);
  }

  private void read(String origin, Listing listing, boolean isNeeded) {
    if (done.add(origin)) {
      try (Contents contents = listing.open()) {
        contents.failures().forEach(failure -> scan.cannotRead(origin, failure, isNeeded));
        read(origin, contents.files());
      } catch (IOException | UncheckedIOException e) {
        scan.cannotRead(origin, e, isNeeded);
      }
    }
  }

  /**
   * Reads each further jar in which the loader finds the given resource: the jars of Java agents,
   * and jars that ClassGraph has missed. Such a jar may hold no wanted class, so it gives only a
   * warning if it cannot be listed.
   */
  private void readUnlisted(ClassLoader loader, String path) {
    try {
      for (URL file : Collections.list(loader.getResources(path))) {
        if (!file.getProtocol().equals("jrt")) {
          read(rootOf(file, path), /* isNeeded= */ false);
        }
      }
    } catch (IOException e) {
      scan.cannotRead(String.valueOf(loader), e, /* isNeeded= */ true);
    }
  }

  private void readModule(ResolvedModule module) {
    URI location = module.reference().location().orElse(URI.create("module:" + module.name()));
    if (!(location.getScheme().equals("jrt") && MethodVersion.isPlatformType(module.name()))) {
      boolean isLocal = location.getScheme().equals("file") && location.getAuthority() == null;
      String origin = isLocal ? new File(location).getPath() : location.toString();
      read(
          canonicalOrigin(origin),
          () -> contentsOf(module.reference().open()),
          /* isNeeded= */ true);
    }
  }

  private static Contents contentsOf(ModuleReader module) throws IOException {
    try (Stream<String> paths = module.list()) {
      Stream<Resource> files =
          paths.map(
              path ->
                  new Resource(
                      path, /* crc= */ -1, () -> module.open(path).orElseThrow(IOException::new)));
      return new Contents(files.toList(), List.of(), module);
    }
  }

  private void readByClassGraph(ClassLoader loader, List<ClassLoader> chain) {
    ClassGraph graph = new ClassGraph().overrideClassLoaders(chain.toArray(new ClassLoader[0]));
    if (!folders.contains("")) {
      graph.acceptPaths(folders.toArray(new String[0]));
    }
    Set<String> leftOut = Set.copyOf(done);
    try (ScanResult result = graph.scan()) {
      for (var file : result.getResourcesWithExtension("class")) {
        String path = file.getPath();
        URL used = isWanted(path) && !seenPaths.contains(path) ? loader.getResource(path) : null;
        String origin = used == null ? null : originOf(rootOf(used, path));
        if (origin != null && !leftOut.contains(origin)) {
          done.add(origin);
          read(origin, List.of(new Resource(path, /* crc= */ -1, file::open)));
        }
      }
    } catch (IOException e) {
      scan.cannotRead(String.valueOf(loader), e, /* isNeeded= */ true);
    }
  }

  /**
   * Returns whether a jar is another version of an earlier jar, and so must be left out. It is
   * compared with each earlier jar that has some of the same entries, and any overlap adds a
   * warning.
   */
  private boolean isSecondVersion(String origin, List<Resource> files) {
    Map<String, Set<String>> commonClassesByJar = new TreeMap<>();
    for (Resource file : files) {
      String first = entryOrigins.get(file.path());
      if (first != null) {
        commonClassesByJar.computeIfAbsent(first, key -> new HashSet<>()).add(file.className());
      }
    }
    for (Map.Entry<String, Set<String>> first : commonClassesByJar.entrySet()) {
      Overlap overlap = Overlap.of(first.getKey(), origin, first.getValue(), checksums);
      if (overlap != null) {
        scan.warnings().add(overlap.warning());
        if (overlap.supersedes()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isWanted(String path) {
    return path.endsWith(".class")
        && !path.endsWith("-info.class")
        && !path.startsWith("META-INF/")
        && folders.stream().anyMatch(path::startsWith);
  }

  /** Returns the URL of the jar or folder in which a loader has found a path. */
  private static URL rootOf(URL file, String path) throws IOException {
    // The URL may escape letters of the path, and may have the folder of a release before it.
    String names = "(?:/[^/]*){" + path.split("/", -1).length + "}$";
    return new URL(file, file.toString().replaceFirst("(/META-INF/versions/\\d+)?" + names, "/"));
  }

  /**
   * Names a jar or folder as {@code Table.origin} does: by its path, or by its URL if it is no
   * local file.
   */
  private static String originOf(URL root) {
    File file = Urls.fileOf(Urls.withoutJarScheme(root));
    return file != null
        ? SearchPath.canonical(file).getPath()
        : root.toString().replaceFirst("^jar:(.*)!/$", "$1");
  }

  private static String canonicalOrigin(String origin) {
    File file = new File(origin);
    return file.exists() ? SearchPath.canonical(file).getPath() : origin;
  }

  private interface Listing {
    Contents open() throws IOException;
  }
}
