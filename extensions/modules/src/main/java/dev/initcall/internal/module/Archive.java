package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar or folder on a module's class path. */
final class Archive {
  /** Where the user put the jar or folder. Messages name this. */
  final Path path;

  /** What the module's loader reads: a private copy of a jar, or the folder itself. */
  final File file;

  final URL url;

  /** The tables of a folder as they were when it was opened. It is null for a jar. */
  private final @Nullable List<String> folderTables;

  /** Describes a jar. The JDK will not follow the given words of its {@code Class-Path}. */
  Archive(Path path, File jar, List<String> classPath) throws IOException {
    this.path = path;
    file = jar;
    URL plain = jar.toPath().toUri().toURL();
    url = classPath.isEmpty() ? plain : IgnoringClassPath.urlOf(plain, classPath);
    folderTables = null;
  }

  /** Describes a folder, whose files are read as they are at the time. */
  Archive(Path folder, List<String> warnings) throws IOException {
    path = folder;
    file = folder.toAbsolutePath().normalize().toFile();
    url = file.toPath().toUri().toURL();
    folderTables = Discovery.tablesInFolder(file.toPath(), warnings);
  }

  void addTablesTo(Discovery found) throws IOException {
    if (folderTables != null) {
      for (String table : folderTables) {
        found.addTable(table, file.getPath());
      }
      return;
    }
    try (JarFile jar = open(path, file)) {
      found.addOpenJar(jar);
    }
  }

  /**
   * Hands over the binary name and the bytes of each wanted class of a jar. A folder gives none,
   * since it may be as wide as {@code .} or {@code /etc/}.
   */
  void readClasses(Predicate<String> wanted, BiConsumer<String, byte[]> reader) throws IOException {
    if (folderTables != null) {
      return;
    }
    try (JarFile jar = open(path, file)) {
      for (JarEntry entry : jar.versionedStream().toList()) {
        if (isClassFile(entry.getName()) && wanted.test(classNameOf(entry.getName()))) {
          try (InputStream in = jar.getInputStream(entry)) {
            reader.accept(classNameOf(entry.getName()), in.readAllBytes());
          }
        }
      }
    }
  }

  /** Opens the copy of a jar under the name of its original. The loader checks its signatures. */
  static JarFile open(Path original, File copy) throws IOException {
    return new JarFile(copy, false, ZipFile.OPEN_READ, JarFile.runtimeVersion()) {
      @Override
      public String getName() {
        return original.toAbsolutePath().toString();
      }
    };
  }

  static boolean isClassFile(String name) {
    return name.endsWith(".class")
        && !name.endsWith("-info.class")
        && !name.startsWith("META-INF/");
  }

  /** Returns the binary name of the class in a class file. */
  static String classNameOf(String file) {
    return file.substring(0, file.length() - ".class".length()).replace('/', '.');
  }

  static String fileOf(String className) {
    return className.replace('.', '/').concat(".class");
  }

  /**
   * The JDK resolves each word of a jar's {@code Class-Path} against the jar's URL, which for a
   * copy would lead into the shared temporary directory, or to the original of a library. This
   * handler resolves those words to the jar itself, which the loader has already and skips.
   */
  private static final class IgnoringClassPath extends URLStreamHandler {
    private final List<String> words;

    private IgnoringClassPath(List<String> words) {
      this.words = words;
    }

    static URL urlOf(URL jar, List<String> words) throws MalformedURLException {
      return new URL("file", "", -1, jar.getFile(), new IgnoringClassPath(words));
    }

    @Override
    protected void parseURL(URL url, String spec, int start, int limit) {
      if (!words.contains(spec)) {
        super.parseURL(url, spec, start, limit);
      }
    }

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
      return new URL(url.toString()).openConnection();
    }
  }
}
