package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder of classes and resources. Resources are read as they are at the time. */
final class ClassFolder extends Archive {
  private final Path root;
  private final List<String> tables;

  /** The class files as they were at the start, or null if they too are read from the folder. */
  private @Nullable Map<String, Content> classes;

  /** Opens a folder in a {@code Class-Path}, which may be as wide as {@code .} or {@code /etc/}. */
  ClassFolder(Path path, List<String> warnings) throws IOException {
    super(path, path.toAbsolutePath().normalize().toUri().toURL(), manifestIn(path));
    root = path.toAbsolutePath().normalize();
    tables = Discovery.tablesInFolder(root, warnings);
  }

  /** Opens a module's own folder, which may be compiled again while the module runs. */
  static ClassFolder withClassesRead(Path path, List<String> warnings) throws IOException {
    ClassFolder folder = new ClassFolder(path, warnings);
    Map<String, Content> classes = new HashMap<>();
    for (String name : folder.classFiles()) {
      classes.put(name, new Content(Files.readAllBytes(folder.root.resolve(name)), null));
    }
    folder.classes = classes;
    return folder;
  }

  private static byte[] manifestIn(Path folder) throws IOException {
    Path file = folder.resolve(JarFile.MANIFEST_NAME);
    return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
  }

  @Override
  boolean holds(String name) {
    if (classes != null && isClassFile(name)) {
      return classes.containsKey(name);
    }
    try {
      Path file = root.resolve(name).normalize();
      return file.startsWith(root) && Files.exists(file);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  @Override
  @Nullable Content read(String name) throws IOException {
    if (classes != null && isClassFile(name)) {
      return classes.get(name);
    }
    return holds(name) ? new Content(Files.readAllBytes(root.resolve(name)), null) : null;
  }

  @Override
  InputStream open(String name) throws IOException {
    Content content = isClassFile(name) ? read(name) : null;
    return content != null ? new ByteArrayInputStream(content.bytes()) : urlOf(name).openStream();
  }

  @Override
  URL urlOf(String name) {
    try {
      return root.resolve(name).toUri().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(name, e);
    }
  }

  @Override
  List<String> classFiles() throws IOException {
    if (classes != null) {
      return List.copyOf(classes.keySet());
    }
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
          .filter(Archive::isClassFile)
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  void addTablesTo(Discovery found) {
    for (String table : tables) {
      found.addTable(table, root.toString());
    }
  }
}
