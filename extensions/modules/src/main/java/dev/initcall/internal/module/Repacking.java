package dev.initcall.internal.module;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes plain jars of classes that a {@code URLClassLoader} cannot read where they are. */
final class Repacking {
  private Repacking() {}

  /**
   * Returns the folders and jars inside a jar that belong on its class path, as Spring Boot or bnd
   * has laid them out. The name of a folder ends with a slash.
   */
  static List<String> nestedIn(Archive archive) throws IOException {
    Attributes main = archive.manifest.getMainAttributes();
    String bundled = main.getValue("Bundle-ClassPath");
    if (bundled == null
        && main.getValue("Spring-Boot-Classes") == null
        && archive.jar().getEntry("BOOT-INF/") == null) {
      return List.of();
    }
    List<String> names = archive.jar().stream().map(JarEntry::getName).toList();
    List<String> nested = new ArrayList<>(List.of("BOOT-INF/classes/"));
    names.stream().filter(name -> name.matches("BOOT-INF/lib/.+\\.jar")).forEach(nested::add);
    for (String item : bundled == null ? new String[0] : bundled.split(",", -1)) {
      String name = item.replaceAll(";.*|\"", "").strip().replaceAll("^/|/$", "");
      nested.add(names.contains(name) ? name : name + "/");
    }
    nested.removeIf(prefix -> names.stream().noneMatch(name -> name.startsWith(prefix)));
    return nested;
  }

  /** Writes one of the {@link #nestedIn} names as a jar. */
  static void extract(Archive archive, String nested, Path target) throws IOException {
    try (FileSystem inside = FileSystems.newFileSystem(archive.file.toPath())) {
      if (nested.endsWith("/")) {
        pack(inside.getPath(nested), "", target);
      } else {
        Files.copy(inside.getPath(nested), target);
      }
    }
  }

  /** Writes those files of a folder as a jar whose names end with the suffix. */
  static void pack(Path folder, String suffix, Path target) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS);
        OutputStream bytes = new BufferedOutputStream(Files.newOutputStream(target));
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (name.endsWith(suffix)) {
          out.putNextEntry(new ZipEntry(name));
          Files.copy(file, out);
        }
      }
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
