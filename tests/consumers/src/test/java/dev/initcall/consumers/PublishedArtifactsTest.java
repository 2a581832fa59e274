package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a repository asks of each artifact that a release would publish. */
class PublishedArtifactsTest {
  static List<Pom> modules() {
    return Release.MODULES;
  }

  static Stream<Pom> modulesWithJars() {
    return modules().stream().filter(Pom::hasJar);
  }

  /** A build tool's plugin is never on a module path. */
  static Stream<Pom> libraries() {
    return modulesWithJars().filter(module -> !module.artifactId().endsWith("-plugin"));
  }

  @ParameterizedTest
  @MethodSource("modules")
  void eachHasANameAndADescriptionOfItsOwn(Pom module) {
    assertThat(module.text("name")).isNotBlank();
    assertThat(module.text("description")).isNotBlank();
    assertThat(module.property("maven.deploy.skip")).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("modulesWithJars")
  void eachJarComesWithAllItsSourcesAndWithJavadoc(Pom module) throws IOException {
    List<String> sources =
        Project.namesIn(module.folder().resolve("src/main/java")).stream()
            .map(Path::toString)
            .toList();

    assertThat(Packaged.entriesOf(Release.built(module, "-sources.jar"))).containsAll(sources);
    assertThat(Packaged.entriesOf(Release.built(module, "-javadoc.jar")))
        .contains("index.html")
        .anyMatch(name -> name.matches(".*dev/initcall/([a-z]+/)*[A-Z]\\w*\\.html"));
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void eachLibraryNamesItsModule(Pom module) {
    Path jar = Release.built(module, ".jar");
    ModuleDescriptor descriptor = ModuleFinder.of(jar).findAll().iterator().next().descriptor();

    // A name that is only derived from the file's would start with "initcall".
    assertThat(descriptor.name()).isEqualTo("dev." + module.artifactId().replace('-', '.'));
  }

  @Test
  void noDemoOrTestModuleIsInstalledOrDeployed() {
    List<Pom> modules =
        Stream.of("demo", "tests")
            .map(Release.ROOT::resolve)
            .flatMap(PublishedArtifactsTest::modulesUnder)
            .toList();

    assertThat(modules)
        .contains(
            new Pom(Release.ROOT.resolve("demo")), new Pom(Release.ROOT.resolve("tests/testkit")))
        .allMatch(module -> module.property("maven.install.skip").equals("true"))
        .allMatch(module -> module.property("maven.deploy.skip").equals("true"));
  }

  @Test
  void noPublishedModuleNeedsTheRulesAsADependency() throws IOException {
    assertThat(modules()).noneMatch(module -> module.artifactId().equals("initcall-rules"));
    for (Pom module : modulesWithJars().toList()) {
      assertThat(Files.readString(module.publishedFile()))
          .as(module.artifactId())
          .doesNotContainPattern(
              "initcall-rules</artifactId>\\s*(<version>.*\\s*)?(<scope>compile|</dependency>)");
    }
  }

  private static Stream<Pom> modulesUnder(Path folder) {
    return Project.namesIn(folder).stream()
        .filter(name -> name.endsWith("pom.xml"))
        .filter(name -> !name.toString().matches("(.*/)?(src|target)/.*"))
        .map(name -> new Pom(folder.resolve(name).getParent()))
        .filter(module -> module.text("parent").contains("dev.initcall"));
  }
}
