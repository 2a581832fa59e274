package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag(BuildTool.EXTRA_TOOLS)
class GradlePluginTest {
  @TempDir Path folder;
  private ReactorProject project;

  @BeforeEach
  void checkOut() throws IOException {
    project = ReactorProject.checkOut(folder);
  }

  @AfterAll
  static void stopDaemon() {
    BuildTool.GRADLE.run(Path.of("target"), "--stop").succeeded();
  }

  @Test
  void theProjectWithoutTheProcessorIsNamedAndItsLinesMendTheBuild() throws IOException {
    Result failed = gradle("check");

    assertThat(failed.err())
        .contains("BUILD FAILED", "legacy.Tape", "project :legacy was compiled without")
        .doesNotContain(":drivers was", "unknown symbol");

    Files.writeString(
        project.file("legacy/build.gradle.kts"),
        ReactorProject.advice(failed.err(), "plugins \\{.*?}"));
    String[] tasks = {"check", ":app:initcallMap", "initcallLink"};

    assertThat(gradle(tasks).succeeded().out())
        .contains("no problems found")
        .doesNotContain("InitCallModuleClash");
    project.assertMapped("app/build/initcall.map");
    project.assertLinked("app/build/linked");

    gradle("clean").succeeded();
    assertThat(gradle(tasks).succeeded().out())
        .contains("Reusing configuration cache", ":app:initcallCheck FROM-CACHE");
    project.assertLinked("app/build/linked");

    Files.writeString(project.file("app/site.config"), "CONFIG_USB=text");
    assertThat(gradle(tasks).err()).contains("CONFIG_USB", "BUILD FAILED");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "initcall { compileConfig = file(\"build.config\") }",
        "tasks.compileJava { options.compilerArgs.add(\"-Ainitcall.config=build.config\") }"
      })
  void theProcessorsConfigFileIsAnInputOfTheCompilation(String setting) throws IOException {
    project.replace(
        "drivers/build.gradle.kts", "initcall { compileConfig = file(\"build.config\") }", setting);
    assertThat(driversMap()).contains("Drivers.usb").doesNotContain("off:");

    Files.writeString(project.file("drivers/build.config"), "CONFIG_USB=n");
    assertThat(driversMap()).contains("off:");

    Files.writeString(project.file("drivers/build.config"), "CONFIG_USB=m");
    gradle("clean").succeeded();
    assertThat(driversMap()).contains("Drivers.usb").doesNotContain("off:");
  }

  @Test
  void testSourcesGetTheProcessorAndOtherSourceSetsStillCompile() throws IOException {
    Path test = Files.createDirectories(project.file("drivers/src/test/java")).resolve("Fake.java");
    Files.writeString(test, "@dev.initcall.annotations.InitCall class Fake { void init() {} }");
    Path plain = Files.createDirectories(project.file("drivers/src/plain/java")).resolve("P.java");
    Files.writeString(plain, "@Deprecated class P {}");
    project.replace(
        "drivers/build.gradle.kts", "initcall {", "sourceSets.create(\"plain\")\ninitcall {");

    gradle(":drivers:testClasses", ":drivers:plainClasses").succeeded();

    assertThat(Project.filesIn(project.file("drivers/build/classes/java/test")))
        .anyMatch(file -> file.toString().endsWith(".initcall"));
  }

  private String driversMap() {
    return gradle(":drivers:initcallMap").succeeded().out();
  }

  private Result gradle(String... tasks) {
    List<String> arguments =
        new ArrayList<>(List.of("--configuration-cache", "--build-cache", "--warning-mode=fail"));
    arguments.addAll(List.of(tasks));
    return BuildTool.GRADLE.run(folder, arguments.toArray(String[]::new));
  }
}
