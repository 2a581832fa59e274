package dev.initcall.internal.discover;

import dev.initcall.internal.format.TableFormat;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/** What tells one jar or folder from another version of it: its name, manifest and class files. */
final class PluginCopy {
  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)*");
  private static final List<String> NAMING_HEADERS =
      List.of("Automatic-Module-Name", "Bundle-SymbolicName", "Implementation-Title");

  private final String origin;
  private final Map<String, Long> checksums = new HashMap<>();
  private Attributes headers = new Attributes();

  /** Reads a jar or folder. One that cannot be read, such as a module of an image, has no class. */
  PluginCopy(String origin) {
    this.origin = origin;
    File file = new File(origin);
    try {
      if (file.isDirectory()) {
        readFolder(file.toPath().toRealPath());
      } else if (file.isFile()) {
        read(new JarFile(file, false, ZipFile.OPEN_READ, JarFile.runtimeVersion()));
      } else if (origin.endsWith(".jar")
          && new URL("jar:" + origin + "!/").openConnection() instanceof JarURLConnection nested) {
        nested.setUseCaches(false);
        read(nested.getJarFile());
      }
    } catch (IOException | UncheckedIOException e) {
      checksums.clear();
    }
  }

  /** Returns the checksum of each class file, by class name with dots also for nested classes. */
  Map<String, Long> checksums() {
    return checksums;
  }

  /** Returns whether the file names, less their versions, or the manifests name one plugin. */
  boolean hasNameOf(PluginCopy other) {
    String name = Place.unversionedName(origin);
    return (!name.isEmpty() && name.equals(Place.unversionedName(other.origin)))
        || NAMING_HEADERS.stream()
            .anyMatch(
                header ->
                    headers.getValue(header) != null
                        && headers.getValue(header).equals(other.headers.getValue(header)));
  }

  /** Returns the number in the file's name, or else the manifest's version, or else nothing. */
  String version() {
    String name = new File(origin).getName();
    Matcher number = NUMBER.matcher(name);
    return number.find(Math.min(name.length(), Place.unversionedName(origin).length()))
        ? number.group()
        : Objects.toString(headers.getValue(Attributes.Name.IMPLEMENTATION_VERSION), "");
  }

  @Override
  public String toString() {
    return origin;
  }

  private void read(JarFile jar) throws IOException {
    try (jar) {
      jar.versionedStream()
          .filter(entry -> isOwnClass(entry.getName()))
          .forEach(entry -> add(entry.getName(), entry.getCrc()));
      Manifest manifest = jar.getManifest();
      headers = manifest == null ? headers : manifest.getMainAttributes();
    }
  }

  private void readFolder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (isOwnClass(path)) {
          CRC32 checksum = new CRC32();
          checksum.update(Files.readAllBytes(file));
          add(path, checksum.getValue());
        }
      }
    }
  }

  /** A hyphen marks module-info, package-info and META-INF, which unrelated jars have alike. */
  private static boolean isOwnClass(String path) {
    return path.endsWith(".class")
        && !path.contains("-")
        && !path.contains(TableFormat.CLASS_PREFIX);
  }

  private void add(String path, long checksum) {
    String name = path.substring(0, path.length() - ".class".length());
    checksums.put(name.replace('/', '.').replace('$', '.'), checksum);
  }
}
