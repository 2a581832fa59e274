package dev.initcall.internal.scan;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Overlap;
import dev.initcall.internal.discover.SearchPath;
import dev.initcall.internal.format.MethodVersion;
import dev.initcall.internal.message.FindMessage;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.Resource;
import io.github.classgraph.ScanResult;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Shows a scan the class files that a loader would use, each once.
 *
 * <p>ClassGraph guesses at more than a loader sees, such as {@code lib/*.jar} under a folder, and
 * misreads some file names. So it is asked only about loaders whose path {@link SearchPath} cannot
 * tell.
 */
final class ClassPathView {
  private final List<String> folders;
  private final Predicate<ClassResource> reader;
  private final List<String> warnings = new ArrayList<>();
  private final Set<String> shown = new HashSet<>();

  /** The origin of each class file that has entries. */
  private final Map<String, String> withEntries = new HashMap<>();

  private @Nullable Discovery discovery;

  /**
   * Makes a view of the packages with their subpackages, or of everything if none is named.
   *
   * @param reader takes each file, and returns whether it has entries
   */
  ClassPathView(List<String> packages, Predicate<ClassResource> reader) {
    folders =
        packages.isEmpty()
            ? List.of("")
            : packages.stream().map(name -> name.replace('.', '/') + "/").toList();
    this.reader = reader;
  }

  /** Returns what could not be searched, and the plugins that were there in two versions. */
  List<String> warnings() {
    return warnings;
  }

  /** Shows the class files of a loader and its parents, except the JDK's. */
  void showAll(ClassLoader loader) {
    List<ClassLoader> chain = new ArrayList<>();
    for (ClassLoader each = loader;
        each != null && !each.equals(ClassLoader.getPlatformClassLoader());
        each = each.getParent()) {
      chain.add(0, each);
    }
    ModuleLayer.boot().configuration().modules().stream()
        .filter(module -> chain.contains(ModuleLayer.boot().findLoader(module.name())))
        .sorted(Comparator.comparing(ResolvedModule::name))
        .forEach(this::showModule);
    SearchPath path = SearchPath.withAgents(loader);
    for (File element : path.elements()) {
      showElement(element, loader);
    }
    if (!path.isComplete()) {
      showByClassGraph(loader, chain);
    }
  }

  /** Shows one jar or folder of a loader. */
  private void showElement(File element, ClassLoader loader) {
    String origin = element.getPath();
    try {
      if (element.isDirectory()) {
        show(filesIn(element.toPath()), origin, loader);
        return;
      }
      try (JarFile jar = new JarFile(element, false, ZipFile.OPEN_READ, JarFile.runtimeVersion())) {
        show(
            jar.versionedStream()
                .filter(entry -> isWanted(entry.getName()))
                .map(
                    entry ->
                        new ClassResource(entry.getName(), origin, () -> jar.getInputStream(entry)))
                .toList(),
            origin,
            loader);
      }
    } catch (IOException e) {
      warnings.add(FindMessage.CANNOT_SEARCH.format(origin, e));
    }
  }

  /** Shows class files that have been read already. */
  void showFiles(String origin, Map<String, byte[]> files) {
    files.forEach(
        (path, bytes) -> {
          if (isWanted(path)) {
            show(new ClassResource(path, origin, () -> new ByteArrayInputStream(bytes)));
          }
        });
  }

  private void showModule(ResolvedModule module) {
    URI location = module.reference().location().orElse(URI.create("module:" + module.name()));
    if (location.getScheme().equals("jrt") && MethodVersion.isPlatformType(module.name())) {
      return;
    }
    String origin = nameOf(location);
    try (ModuleReader files = module.reference().open();
        Stream<String> paths = files.list()) {
      for (String path : paths.filter(this::isWanted).toList()) {
        show(new ClassResource(path, origin, () -> files.open(path).orElseThrow(IOException::new)));
      }
    } catch (IOException | UncheckedIOException e) {
      warnings.add(FindMessage.CANNOT_SEARCH.format(origin, e));
    }
  }

  private void showByClassGraph(ClassLoader loader, List<ClassLoader> chain) {
    ClassGraph graph = new ClassGraph().overrideClassLoaders(chain.toArray(new ClassLoader[0]));
    if (!folders.contains("")) {
      graph.acceptPaths(folders.toArray(new String[0]));
    }
    try (ScanResult result = graph.scan()) {
      for (Resource file : result.getResourcesWithExtension("class")) {
        String path = file.getPath();
        if (isWanted(path) && !shown.contains(path) && loader.getResource(path) != null) {
          show(new ClassResource(path, nameOf(file.getClasspathElementURI()), file::open));
        }
      }
    }
  }

  private void show(List<ClassResource> files, String origin, ClassLoader loader) {
    if (files.stream().anyMatch(file -> shown.contains(file.path()))
        && isSuperseded(files, origin, loader)) {
      files.forEach(file -> shown.add(file.path()));
    }
    files.forEach(this::show);
  }

  private void show(ClassResource file) {
    if (shown.add(file.path()) && reader.test(file)) {
      withEntries.put(file.path(), file.origin());
    }
  }

  /**
   * Returns whether the jar is a second version of a plugin, which the boot leaves out. Warns of
   * that unless the boot has.
   */
  private boolean isSuperseded(List<ClassResource> files, String origin, ClassLoader loader) {
    Discovery found = discovery != null ? discovery : Discovery.of(loader);
    discovery = found;
    Map<String, Set<String>> hiddenBy = new TreeMap<>();
    for (ClassResource file : files) {
      String first = withEntries.get(file.path());
      if (first != null) {
        String name = file.path().substring(0, file.path().lastIndexOf('.'));
        hiddenBy
            .computeIfAbsent(first, key -> new TreeSet<>())
            .add(name.replace('/', '.').replace('$', '.'));
      }
    }
    boolean superseded =
        found.superseded().stream()
            .anyMatch(each -> SearchPath.canonical(new File(each)).getPath().equals(origin));
    for (Map.Entry<String, Set<String>> first : hiddenBy.entrySet()) {
      Overlap overlap = superseded ? null : Overlap.of(first.getKey(), origin, first.getValue());
      if (overlap != null) {
        superseded = overlap.supersedes();
        if (!found.warnings().contains(overlap.warning())) {
          warnings.add(overlap.warning());
        }
      }
    }
    return superseded;
  }

  /** Lists the class files under a folder, following links as a loader does. */
  private List<ClassResource> filesIn(Path root) throws IOException {
    List<ClassResource> files = new ArrayList<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String path = root.relativize(file).toString().replace(File.separatorChar, '/');
            if (attributes.isRegularFile() && isWanted(path)) {
              files.add(new ClassResource(path, root.toString(), () -> Files.newInputStream(file)));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            if (!(e instanceof FileSystemLoopException)) {
              warnings.add(FindMessage.CANNOT_SEARCH.format(file, e));
            }
            return FileVisitResult.CONTINUE;
          }
        };
    for (String folder : folders) {
      if (Files.isDirectory(root.resolve(folder))) {
        Files.walkFileTree(
            root.resolve(folder), Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
      }
    }
    files.sort(Comparator.comparing(ClassResource::path));
    return files;
  }

  private boolean isWanted(String path) {
    return path.endsWith(".class")
        && !path.endsWith("-info.class")
        && !path.startsWith("META-INF/")
        && folders.stream().anyMatch(path::startsWith);
  }

  private static String nameOf(URI place) {
    return "file".equals(place.getScheme()) && place.getAuthority() == null
        ? new File(place).getPath()
        : place.toString();
  }
}
