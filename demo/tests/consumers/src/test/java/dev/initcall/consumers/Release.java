package dev.initcall.consumers;

import dev.initcall.testkit.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * The packaged libraries with their real POMs, put into the local Maven repository under a version
 * of their own, so that a version which someone has installed there is neither used nor replaced.
 */
final class Release {
  static final Path ROOT = Path.of("../../..").toAbsolutePath().normalize();
  static final Path REPOSITORY = Path.of(System.getProperty("local.repository"));

  private static final String BUILT = System.getProperty("initcall.version");
  private static final String VERSION = BUILT + "-consumers";

  static {
    try {
      install("parent", ROOT.resolve("pom.xml"));
      for (String module : List.of("annotations", "core", "processor", "tool")) {
        String pom = module.equals("processor") ? "dependency-reduced-pom.xml" : "pom.xml";
        Path folder = install(module, ROOT.resolve(module).resolve(pom));
        Files.copy(
            ROOT.resolve(module + "/target/initcall-" + module + "-" + BUILT + ".jar"),
            folder.resolve("initcall-" + module + "-" + VERSION + ".jar"),
            StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Release() {}

  /** Copies a project of {@code src/test/projects}, which then depends on this release. */
  static Path checkOut(String project, Path folder) throws IOException {
    Path source = Path.of("src/test/projects", project);
    for (Path file : Project.filesIn(source)) {
      Path copy = folder.resolve(source.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.writeString(copy, Files.readString(file).replace(BUILT, VERSION));
    }
    return folder;
  }

  private static Path install(String module, Path pom) throws IOException {
    Path folder =
        Files.createDirectories(
            REPOSITORY.resolve("dev/initcall/initcall-" + module).resolve(VERSION));
    Files.writeString(
        folder.resolve("initcall-" + module + "-" + VERSION + ".pom"),
        Files.readString(pom).replace(">" + BUILT + "<", ">" + VERSION + "<"));
    return folder;
  }
}
