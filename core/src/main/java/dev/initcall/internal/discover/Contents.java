package dev.initcall.internal.discover;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/**
 * The files of one jar or folder, as a class loader on this JDK sees them.
 *
 * @param failures why some subfolders could not be listed
 * @param source must stay open while the files are read
 */
public record Contents(List<Resource> files, List<IOException> failures, Closeable source)
    implements Closeable {
  /** One file, with a path such as {@code a/B.class}. Its CRC-32 is -1 unless a jar records it. */
  public record Resource(String path, long crc, Opener opener) {
    /** Returns the name of a class file's class, with a dot also before a nested class. */
    public String className() {
      return path.substring(0, path.lastIndexOf('.')).replace('/', '.').replace('$', '.');
    }

    public byte[] read() throws IOException {
      try (InputStream in = opener.open()) {
        return in.readAllBytes();
      } catch (SecurityException tampered) {
        throw new IOException(tampered.getMessage(), tampered);
      }
    }
  }

  /** Opens one file. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  /** Lists a jar, or the given subfolders of a folder. The empty name stands for all of it. */
  public static Contents of(File element, List<String> subfolders) throws IOException {
    return element.isDirectory()
        ? ofFolder(element.toPath(), subfolders)
        : ofJar(
            new JarFile(element, /* verify= */ false, ZipFile.OPEN_READ, JarFile.runtimeVersion()),
            "");
  }

  /** Lists what a loader's URL names, if that is no local file: a jar, or a folder in a jar. */
  public static Contents of(URL url) throws IOException {
    URLConnection connection = url.openConnection();
    // The JDK would keep a cached jar open for good, and go on listing its old contents.
    connection.setUseCaches(false);
    if (!url.getFile().endsWith("/")) {
      File copy = Files.createTempFile("initcall", ".jar").toFile();
      try (InputStream in = connection.getInputStream()) {
        Files.copy(in, copy.toPath(), StandardCopyOption.REPLACE_EXISTING);
        int mode = ZipFile.OPEN_READ | ZipFile.OPEN_DELETE;
        return ofJar(new JarFile(copy, /* verify= */ false, mode, JarFile.runtimeVersion()), "");
      } finally {
        copy.delete();
      }
    } else if (connection instanceof JarURLConnection inJar) {
      return ofJar(inJar.getJarFile(), Objects.toString(inJar.getEntryName(), ""));
    }
    throw new IOException("a folder with this kind of URL cannot be listed");
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private static Contents ofJar(JarFile jar, String prefix) {
    List<Resource> files =
        jar.versionedStream()
            .filter(entry -> entry.getName().startsWith(prefix))
            .map(
                entry ->
                    new Resource(
                        entry.getName().substring(prefix.length()),
                        entry.getCrc(),
                        () -> jar.getInputStream(entry)))
            .toList();
    return new Contents(files, List.of(), jar);
  }

  private static Contents ofFolder(Path root, List<String> subfolders) throws IOException {
    List<Resource> files = new ArrayList<>();
    List<IOException> failures = new ArrayList<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String path = root.relativize(file).toString().replace(File.separatorChar, '/');
            if (attributes.isRegularFile()) {
              files.add(new Resource(path, -1, () -> Files.newInputStream(file)));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            if (!(e instanceof FileSystemLoopException)) {
              failures.add(e);
            }
            return FileVisitResult.CONTINUE;
          }
        };
    for (String name : subfolders) {
      if (Files.isDirectory(root.resolve(name))) {
        Files.walkFileTree(
            root.resolve(name), Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
      }
    }
    files.sort(Comparator.comparing(Resource::path));
    return new Contents(files, failures, () -> {});
  }
}
