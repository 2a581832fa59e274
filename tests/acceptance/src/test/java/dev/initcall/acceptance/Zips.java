package dev.initcall.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.testkit.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs jars that the jar tool would refuse or mend. */
final class Zips {
  private Zips() {}

  /** Packs a project's classes, with the given lines in the manifest. */
  static Path pack(Project project, Path jar, String headers) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
      out.write(("Manifest-Version: 1.0\n" + headers + "\n\n").getBytes(UTF_8));
      for (Path name : Project.namesIn(project.classes())) {
        out.putNextEntry(new ZipEntry(name.toString().replace(File.separatorChar, '/')));
        Files.copy(project.classes().resolve(name), out);
      }
    }
    return jar;
  }
}
