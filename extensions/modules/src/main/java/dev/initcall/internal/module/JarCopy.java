package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of a jar, so that the original may be overwritten or deleted. The copy has no name
 * once it is open, and so cannot outlive the process.
 *
 * <p>Reading and closing take the same lock, because a {@link JarFile} that is closed during a read
 * may deliver a part of the file as if it were the whole.
 */
final class JarCopy extends Archive {
  /** A jar with at most this much content can go on serving from the heap once it is closed. */
  private static final long MOST_BYTES_ON_HEAP = 16 << 20;

  private static final AtomicLong COPIES = new AtomicLong(System.nanoTime());

  private final SharedJar jar;

  /** The files that are still served after the jar has been closed. It is null until then. */
  private @Nullable Map<String, Content> onHeap;

  /**
   * A file whose URL has been turned into text, with which the JDK may have opened the original.
   */
  private volatile @Nullable String spelledOut;

  private JarCopy(Path path, SharedJar jar) throws IOException {
    super(path, path.toUri().toURL(), jar.manifestFile());
    this.jar = jar;
  }

  static JarCopy of(Path path, List<String> warnings) throws IOException, BadInputException {
    SharedJar jar;
    try {
      jar = openCopy(path);
    } catch (IOException e) {
      // This throws if the fault is the jar's. Otherwise there is no room for temporary files.
      Jars.checkedUrl(path);
      warnings.add(ModuleMessage.MODULE_NOT_COPIED.format(path, e));
      jar = new SharedJar(path, path, ZipFile.OPEN_READ);
    }
    try {
      return new JarCopy(path, jar);
    } catch (IOException | RuntimeException e) {
      jar.release();
      throw e;
    }
  }

  /** {@code Files.createTempFile} would spend 30 ms on its random numbers. */
  private static SharedJar openCopy(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new NoSuchFileException(path.toString());
    }
    String name = "initcall-module-" + Long.toHexString(COPIES.incrementAndGet()) + ".jar";
    Path copy = Files.copy(path, Path.of(System.getProperty("java.io.tmpdir"), name));
    try {
      return new SharedJar(path, copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE);
    } catch (IOException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
  }

  @Override
  synchronized boolean holds(String name) {
    return onHeap == null ? jar.getEntry(name) != null : fromHeap(onHeap, name) != null;
  }

  @Override
  synchronized @Nullable Content read(String name) throws IOException {
    if (onHeap != null) {
      return fromHeap(onHeap, name);
    }
    JarEntry entry = jar.getJarEntry(name);
    return entry == null ? null : jar.read(entry);
  }

  /**
   * Only a file that is too large for the heap is streamed. Its jar stays open after a replacement.
   */
  @Override
  synchronized InputStream open(String name) throws IOException {
    if (sizeOf(name) > MOST_BYTES_ON_HEAP) {
      return jar.getInputStream(jar.getEntry(name));
    }
    Content content = read(name);
    if (content == null) {
      throw new FileNotFoundException(name + " is not in " + path);
    }
    return new ByteArrayInputStream(content.bytes());
  }

  /** Returns the length of a file, or -1 if there is none. */
  synchronized long sizeOf(String name) {
    if (onHeap != null) {
      Content content = fromHeap(onHeap, name);
      return content == null ? -1 : content.bytes().length;
    }
    ZipEntry entry = jar.getEntry(name);
    return entry == null ? -1 : entry.getSize();
  }

  JarFile jarFile() {
    return jar;
  }

  @Override
  URL urlOf(String name) {
    return JarCopyUrls.of(this, name);
  }

  @Override
  List<String> classFiles() throws IOException {
    try {
      return jar.versionedStream().map(JarEntry::getName).filter(Archive::isClassFile).toList();
    } catch (IllegalStateException closed) {
      throw new IOException(closed);
    }
  }

  @Override
  void addTablesTo(Discovery found) throws IOException {
    found.addOpenJar(jar);
  }

  @Override
  void leaveJdkCache(ClassLoader host) {
    String name = spelledOut;
    if (name != null) {
      JarCopyUrls.closeCached(urlOf(name), name, host);
    }
  }

  void noteSpelledOut(String name) {
    spelledOut = name;
  }

  @Override
  long fingerprint() {
    return fingerprintOf(jar);
  }

  static long fingerprintOf(ZipFile zip) {
    return zip.stream()
        .mapToLong(entry -> entry.getName().hashCode() ^ entry.getCrc() << 16)
        .reduce(1, (sum, next) -> 31 * sum + next);
  }

  /** A jar that must keep serving and is too large for the heap is left to the collector. */
  @Override
  void close(boolean keepServing) throws IOException {
    Map<String, Content> contents = new HashMap<>();
    if (keepServing) {
      List<JarEntry> entries = jar.versionedStream().toList();
      if (entries.stream().mapToLong(JarEntry::getSize).sum() > MOST_BYTES_ON_HEAP) {
        return;
      }
      for (JarEntry entry : entries) {
        contents.put(entry.getName(), jar.read(entry));
      }
    }
    synchronized (this) {
      onHeap = contents;
      jar.release();
    }
  }

  /** As in a jar, a folder is also found without the slash at its end. */
  private static @Nullable Content fromHeap(Map<String, Content> contents, String name) {
    return contents.getOrDefault(name, contents.get(name + "/"));
  }

  /** The open copy. Libraries get it from a {@code JarURLConnection}, and often close it. */
  private static final class SharedJar extends JarFile {
    private final String original;

    SharedJar(Path original, Path file, int mode) throws IOException {
      super(file.toFile(), true, mode, JarFile.runtimeVersion());
      this.original = original.toAbsolutePath().toString();
    }

    Content read(JarEntry entry) throws IOException {
      try (InputStream in = getInputStream(entry)) {
        byte[] bytes = in.readNBytes((int) Math.min(entry.getSize(), Integer.MAX_VALUE));
        return new Content(bytes, entry.getCodeSigners());
      } catch (RuntimeException e) {
        throw new IOException(e.getMessage(), e); // For one, the file does not match its signature.
      }
    }

    byte[] manifestFile() throws IOException {
      JarEntry entry = getJarEntry(MANIFEST_NAME);
      return entry == null ? new byte[0] : read(entry).bytes();
    }

    @Override
    public String getName() {
      return original;
    }

    @Override
    public void close() {}

    void release() throws IOException {
      super.close();
    }
  }
}
