package dev.initcall.consumers;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.initcall.testkit.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The freshly packaged artifacts with their real POMs, laid out as a Maven repository under {@code
 * target}. Every module that is deployed belongs to it. A new one only has to be among this
 * module's dependencies, so that it is packaged first.
 */
final class Release {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  static final String VERSION = System.getProperty("initcall.version");
  static final List<Pom> MODULES =
      new Pom(ROOT)
          .withModules()
          .filter(module -> module.property("maven.deploy.skip").isEmpty())
          .toList();
  static final Path REPOSITORY = layOut(Path.of("target/release").toAbsolutePath());

  private Release() {}

  /** Copies a project of {@code src/test/projects}. */
  static Path checkOut(String project, Path folder) throws IOException {
    Project.copy(Path.of("src/test/projects", project), folder);
    return folder;
  }

  /** A file that the module's build made, by the end of its name, such as {@code -sources.jar}. */
  static Path built(Pom module, String suffix) {
    return module.folder().resolve("target").resolve(module.artifactId() + "-" + VERSION + suffix);
  }

  private static Path layOut(Path repository) {
    try {
      for (Pom module : MODULES) {
        Path folder = repository.resolve("dev/initcall/" + module.artifactId() + "/" + VERSION);
        Files.createDirectories(folder);
        String name = module.artifactId() + "-" + VERSION;
        Files.copy(module.publishedFile(), folder.resolve(name + ".pom"), REPLACE_EXISTING);
        if (module.hasJar()) {
          Files.copy(built(module, ".jar"), folder.resolve(name + ".jar"), REPLACE_EXISTING);
        }
      }
      return repository;
    } catch (IOException e) {
      throw new UncheckedIOException(
          "every published module must be packaged, and a dependency of initcall-consumers", e);
    }
  }
}
