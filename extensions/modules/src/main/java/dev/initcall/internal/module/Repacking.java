package dev.initcall.internal.module;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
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
  static void extract(JarFile jar, String nested, File target) throws IOException {
    if (!nested.endsWith("/")) {
      try (InputStream in = jar.getInputStream(jar.getEntry(nested))) {
        Files.copy(in, target.toPath());
      }
      return;
    }
    try (ZipOutputStream out = create(target)) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(nested) && !entry.getName().equals(nested)) {
          out.putNextEntry(new ZipEntry(entry.getName().substring(nested.length())));
          try (InputStream in = jar.getInputStream(entry)) {
            in.transferTo(out);
          }
        }
      }
    }
  }

  /** Writes the class files of a folder, which may be compiled again while its module runs. */
  static void packClasses(Path folder, File target) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS);
        ZipOutputStream out = create(target)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        if (name.endsWith(".class")) {
          out.putNextEntry(new ZipEntry(name));
          Files.copy(file, out);
        }
      }
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static ZipOutputStream create(File jar) throws IOException {
    return new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar.toPath())));
  }
}
