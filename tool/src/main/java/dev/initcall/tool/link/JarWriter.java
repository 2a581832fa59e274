package dev.initcall.tool.link;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** Writes the jars that a linked application needs besides its own. */
final class JarWriter {
  private JarWriter() {}

  /** Packs a class folder, since a JVM archives only classes that come from jars. */
  static void pack(Path folder, Path leftOut, Path jar) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS);
        JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Path file : files.skip(1).filter(each -> !each.startsWith(leftOut)).sorted().toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        out.putNextEntry(new JarEntry(Files.isDirectory(file) ? name + "/" : name));
        if (!Files.isDirectory(file)) {
          Files.copy(file, out);
        }
      }
    }
  }

  /** Writes the jar with the rehearsal and the class path, which may not fit a command line. */
  static void launcher(List<String> jars, Path jar) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", jars));
    String rehearsal = Rehearsal.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
        InputStream code = Rehearsal.class.getResourceAsStream("/" + rehearsal)) {
      out.putNextEntry(new JarEntry(rehearsal));
      Objects.requireNonNull(code).transferTo(out);
    }
  }
}
