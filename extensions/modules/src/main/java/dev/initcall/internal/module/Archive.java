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
  /** The bytes of a file, and the original jar with the signers of those bytes. */
  @SuppressWarnings("ArrayRecordComponent") // The array goes straight to defineClass.
  record Content(byte[] bytes, CodeSource source) {}

  /** Where the user put the jar or folder. */
  final Path path;

  final URL location;
  Manifest manifest = new Manifest();

  /** A private copy of the jar, or the folder itself. */
  private final File file;

  /** The tables of a folder as they were when it was opened. It is null for a jar. */
  private final @Nullable List<String> folderTables;

  private @Nullable JarFile jar;

  /** Describes a jar that has been copied to {@code file}, or a folder. */
  Archive(Path path, File file, List<String> warnings) throws IOException {
    this.path = path;
    this.file = file;
    location = path.toAbsolutePath().normalize().toUri().toURL();
    folderTables = file.isDirectory() ? Discovery.tablesInFolder(file.toPath(), warnings) : null;
    try {
      Content found = read(JarFile.MANIFEST_NAME);
      manifest = found == null ? manifest : Manifests.parse(found.bytes());
    } catch (IOException | SecurityException e) {
      close();
      throw e;
    }
  }

  /** Returns the URL of the copy, in a form whose {@code Class-Path} the JDK will not follow. */
  URL url() {
    try {
      URL plain = file.toPath().toUri().toURL();
      List<String> words = Urls.inClassPath(manifest);
      return words.isEmpty()
          ? plain
          : new URL("file", "", -1, plain.getFile(), new SkipWords(words));
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  void addTablesTo(Discovery found) throws IOException {
    if (folderTables == null) {
      found.addOpenJar(jar());
    } else {
      folderTables.forEach(table -> found.addTable(table, file.getPath()));
    }
  }

  /** Returns null if this archive has no such file. */
  synchronized @Nullable Content read(String name) throws IOException {
    if (folderTables != null) {
      File inFolder = new File(file, name);
      CodeSource unsigned = new CodeSource(location, (CodeSigner[]) null);
      return inFolder.isFile()
          ? new Content(Files.readAllBytes(inFolder.toPath()), unsigned)
          : null;
    }
    JarEntry entry = jar().getJarEntry(name);
    if (entry == null) {
      return null;
    }
    try (InputStream in = jar().getInputStream(entry)) {
      byte[] bytes = in.readNBytes((int) Math.min(entry.getSize(), Integer.MAX_VALUE));
      return new Content(bytes, new CodeSource(location, entry.getCodeSigners()));
    }
  }

  /** Returns the classes of a jar. A folder gives none, as it may be as wide as {@code /etc}. */
  synchronized List<String> classNames() throws IOException {
    Stream<JarEntry> entries = folderTables == null ? jar().versionedStream() : Stream.empty();
    return entries
        .map(JarEntry::getName)
        .filter(Archive::isClassFile)
        .map(Archive::classNameOf)
        .toList();
  }

  /** Closes the jar. The next read opens it again. */
  synchronized void close() {
    try {
      if (jar != null) {
        jar.close();
      }
    } catch (IOException e) {
      Log.failure(RunMessage.JAR_NOT_CLOSED.format(path, e), e);
    }
    jar = null;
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
  private static final class SkipWords extends URLStreamHandler {
    private final List<String> words;

    SkipWords(List<String> words) {
      this.words = words;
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
