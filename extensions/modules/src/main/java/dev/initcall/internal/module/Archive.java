package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.RunMessage;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar or folder on a module's class path. Safe for any thread. */
final class Archive {
  /** The bytes of a class, and the original jar with the signers of those bytes. */
  @SuppressWarnings("ArrayRecordComponent") // The array goes straight to defineClass.
  record ClassFile(byte[] bytes, CodeSource source) {}

  /** Where the user put the jar or folder. */
  final Path path;

  Manifest manifest = new Manifest();

  /** A private copy of the jar, or the folder itself. */
  private final File file;

  private final URL location;

  /** The tables of a folder as they were when it was opened. It is null for a jar. */
  private final @Nullable List<String> folderTables;

  private @Nullable JarFile jar;

  /** Whether no running loader needs the jar, so that it is closed again after each read. */
  private boolean isIdle;

  /** Describes a jar that has been copied to {@code file}, or a folder. */
  Archive(Path path, File file, List<String> warnings) throws IOException {
    this.path = path;
    this.file = file;
    location = path.toAbsolutePath().normalize().toUri().toURL();
    folderTables = file.isDirectory() ? Discovery.tablesInFolder(file.toPath(), warnings) : null;
    try {
      manifest = folderTables != null ? Manifests.ofFolder(path) : Manifests.ofJar(jar());
    } catch (IOException | SecurityException e) {
      setIdle(true);
      throw e;
    }
  }

  /** Returns the URL of the copy, in a form whose {@code Class-Path} the JDK will not follow. */
  URL url() {
    try {
      URL plain = file.toPath().toUri().toURL();
      List<String> words = Urls.inClassPath(manifest);
      return words.isEmpty() ? plain : IgnoringClassPath.urlOf(plain, words);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  void addTablesTo(Discovery found) throws IOException {
    if (folderTables == null) {
      found.addOpenJar(jar());
      return;
    }
    for (String table : folderTables) {
      found.addTable(table, file.getPath());
    }
  }

  /** Returns null if this archive has no such class. */
  synchronized @Nullable ClassFile read(String className) throws IOException {
    if (folderTables != null) {
      File inFolder = new File(file, fileOf(className));
      return inFolder.isFile()
          ? new ClassFile(
              Files.readAllBytes(inFolder.toPath()), new CodeSource(location, (CodeSigner[]) null))
          : null;
    }
    try {
      JarEntry entry = jar().getJarEntry(fileOf(className));
      if (entry == null) {
        return null;
      }
      try (InputStream in = jar().getInputStream(entry)) {
        byte[] bytes = in.readNBytes((int) Math.min(entry.getSize(), Integer.MAX_VALUE));
        return new ClassFile(bytes, new CodeSource(location, entry.getCodeSigners()));
      }
    } finally {
      setIdle(isIdle);
    }
  }

  /**
   * Returns the classes of a jar. A folder gives none, since it may be as wide as {@code /etc/}.
   */
  synchronized List<String> classNames() throws IOException {
    try {
      Stream<JarEntry> entries = folderTables == null ? jar().versionedStream() : Stream.empty();
      return entries
          .map(JarEntry::getName)
          .filter(Archive::isClassFile)
          .map(Archive::classNameOf)
          .toList();
    } finally {
      setIdle(isIdle);
    }
  }

  synchronized void setIdle(boolean idle) {
    isIdle = idle;
    try {
      if (idle && jar != null) {
        jar.close();
      }
    } catch (IOException e) {
      Log.failure(RunMessage.JAR_NOT_CLOSED.format(path, e), e);
    }
    jar = idle ? null : jar;
  }

  /** Opens the copy as a class loader does, under the name of its original. */
  synchronized JarFile jar() throws IOException {
    if (jar == null) {
      jar =
          new JarFile(file, true, ZipFile.OPEN_READ, JarFile.runtimeVersion()) {
            @Override
            public String getName() {
              return path.toAbsolutePath().toString();
            }
          };
    }
    return jar;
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
