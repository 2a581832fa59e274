package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Urls;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.RunMessage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar or folder on a module's class path, with its manifest. Safe for any thread. */
final class Archive {
  /** The bytes of a file, and the original jar with the signers of those bytes. */
  @SuppressWarnings("ArrayRecordComponent") // The array goes straight to defineClass.
  record Content(byte[] bytes, CodeSource source) {}

  // Where the user put the jar or folder.
  final Path path;
  final URL location;

  /** The URL of the {@link #file}, in a form whose {@code Class-Path} the JDK will not follow. */
  final URL url;

  Manifest manifest = new Manifest();

  /** A private copy of the jar, or the folder itself. */
  final File file;

  /** The tables of a folder as they were when it was opened. It is null for a jar. */
  private final @Nullable List<String> folderTables;

  private @Nullable JarFile jar;

  /** Describes a jar that has been copied, or a folder, which stands for its own copy. */
  Archive(Path path, Path copy, List<String> warnings) throws IOException {
    this.path = path;
    file = copy.toAbsolutePath().normalize().toFile();
    location = path.toAbsolutePath().normalize().toUri().toURL();
    folderTables = file.isDirectory() ? Discovery.tablesInFolder(file.toPath(), warnings) : null;
    try {
      Content found = read(JarFile.MANIFEST_NAME);
      manifest = found == null ? manifest : parseManifest(found.bytes());
    } catch (IOException | SecurityException e) {
      close();
      throw e;
    }
    URL plain = file.toPath().toUri().toURL();
    boolean namesOthers = folderTables == null && !Urls.inClassPath(manifest).isEmpty();
    url = namesOthers ? new URL("file", "", -1, plain.getFile(), new ResolvingToItself()) : plain;
  }

  /** Returns the files that {@code Class-Path} names. Other kinds of URL get a warning. */
  List<Path> libraries(List<String> warnings) {
    List<Path> paths = new ArrayList<>();
    for (String word : Urls.inClassPath(manifest)) {
      try {
        File library = Urls.fileOf(new URL(location, word));
        if (library == null) {
          throw new MalformedURLException(word);
        }
        paths.add(library.toPath().normalize());
      } catch (MalformedURLException | InvalidPathException e) {
        warnings.add(ModuleMessage.MODULE_LIBRARY.format(path, word, "it is not a local file"));
      }
    }
    return paths;
  }

  boolean seals(String packageName) {
    Attributes own = manifest.getAttributes(packageName.replace('.', '/').concat("/"));
    String value = own == null ? null : own.getValue(Attributes.Name.SEALED);
    return Boolean.parseBoolean(
        value != null ? value : manifest.getMainAttributes().getValue(Attributes.Name.SEALED));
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
          new JarFile(file, /* verify= */ true, ZipFile.OPEN_READ, JarFile.runtimeVersion()) {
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

  /** An editor may add a byte order mark, or leave out the line break that the JDK needs last. */
  private static Manifest parseManifest(byte[] file) throws IOException {
    boolean hasByteOrderMark = file.length >= 3 && file[0] == (byte) 0xef;
    byte[] bytes = Arrays.copyOfRange(file, hasByteOrderMark ? 3 : 0, file.length + 1);
    bytes[bytes.length - 1] = '\n';
    return new Manifest(new ByteArrayInputStream(bytes));
  }

  /**
   * The JDK resolves each word of a jar's {@code Class-Path} against the jar's URL, which for a
   * copy would lead into the shared temporary directory, or to the original of a library. This
   * handler resolves those words to the jar itself, which the loader has already and skips.
   */
  private static final class ResolvingToItself extends URLStreamHandler {
    @Override
    protected void parseURL(URL url, String spec, int start, int limit) {}

    @Override
    protected URLConnection openConnection(URL url) throws IOException {
      return new URL(url.toString()).openConnection();
    }
  }
}
