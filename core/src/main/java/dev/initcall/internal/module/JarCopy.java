package dev.initcall.internal.module;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.ModuleMessage;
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
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of a jar, so that the original may be overwritten or deleted. The copy has no name
 * once it is open, and so cannot outlive the process.
 */
final class JarCopy implements Archive {
  /** A retired jar with at most this much content moves to the heap, and its file is closed. */
  private static final long MOST_BYTES_ON_HEAP = 16 << 20;

  private static final AtomicLong COPIES = new AtomicLong(System.nanoTime());

  private final Path path;
  private final URL location;
  private final SharedJar jar;
  private final Manifest manifest;
  private volatile @Nullable Map<String, Content> onHeap;
  private volatile boolean gaveUrls;

  private JarCopy(Path path, SharedJar jar) throws IOException {
    this.path = path;
    this.jar = jar;
    location = path.toUri().toURL();
    manifest = Manifests.of(read(JarFile.MANIFEST_NAME));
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
  public Path path() {
    return path;
  }

  @Override
  public URL location() {
    return location;
  }

  @Override
  public Manifest manifest() {
    return manifest;
  }

  @Override
  public boolean holds(String name) {
    try {
      return jar.getEntry(name) != null;
    } catch (IllegalStateException closed) {
      return fromHeap(name) != null;
    }
  }

  @Override
  public @Nullable Content read(String name) throws IOException {
    try {
      JarEntry entry = jar.getJarEntry(name);
      return entry == null ? null : read(entry);
    } catch (IOException | RuntimeException e) {
      // The jar may have been closed at any point of the read.
      if (onHeap != null) {
        return fromHeap(name);
      }
      throw e instanceof IOException unreadable ? unreadable : new IOException(e.getMessage(), e);
    }
  }

  /** Only a file that is too large for the heap is streamed, and its jar is never retired. */
  @Override
  public InputStream open(String name) throws IOException {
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
  long sizeOf(String name) {
    try {
      ZipEntry entry = jar.getEntry(name);
      return entry == null ? -1 : entry.getSize();
    } catch (IllegalStateException closed) {
      Content content = fromHeap(name);
      return content == null ? -1 : content.bytes().length;
    }
  }

  JarFile jarFile() {
    return jar;
  }

  @Override
  public URL urlOf(String name) {
    gaveUrls = true;
    return JarCopyUrls.of(this, name);
  }

  @Override
  public List<String> classFiles() throws IOException {
    try {
      return jar.versionedStream().map(JarEntry::getName).filter(Archive::isClassFile).toList();
    } catch (IllegalStateException closed) {
      throw new IOException(closed);
    }
  }

  @Override
  public void addTablesTo(Discovery found) throws IOException {
    found.addOpenJar(jar);
  }

  @Override
  public void leaveJdkCache() {
    if (gaveUrls) {
      JarCopyUrls.closeCached(location);
    }
  }

  /** A jar that is too large stays open until the collector finds the module unreachable. */
  @Override
  public void retire() throws IOException {
    List<JarEntry> entries = jar.versionedStream().toList();
    if (entries.stream().mapToLong(JarEntry::getSize).sum() <= MOST_BYTES_ON_HEAP) {
      Map<String, Content> contents = new HashMap<>();
      for (JarEntry entry : entries) {
        contents.put(entry.getName(), read(entry));
      }
      onHeap = contents;
      jar.release();
    }
  }

  @Override
  public void close() throws IOException {
    leaveJdkCache();
    jar.release();
  }

  private Content read(JarEntry entry) throws IOException {
    try (InputStream in = jar.getInputStream(entry)) {
      byte[] bytes = in.readNBytes((int) Math.min(entry.getSize(), Integer.MAX_VALUE));
      return new Content(bytes, entry.getCodeSigners());
    }
  }

  private @Nullable Content fromHeap(String name) {
    Map<String, Content> contents = onHeap;
    return contents == null ? null : contents.getOrDefault(name, contents.get(name + "/"));
  }

  /** The open copy. Libraries get it from a {@code JarURLConnection}, and often close it. */
  private static final class SharedJar extends JarFile {
    private final String original;

    SharedJar(Path original, Path file, int mode) throws IOException {
      super(file.toFile(), true, mode, JarFile.runtimeVersion());
      this.original = original.toAbsolutePath().toString();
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
