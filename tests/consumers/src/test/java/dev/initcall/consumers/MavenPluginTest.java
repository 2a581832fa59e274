package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenPluginTest {
  @TempDir Path folder;
  private ReactorProject project;

  @BeforeEach
  void checkOut() throws IOException {
    project = ReactorProject.checkOut(folder);
  }

  @Test
  void theModuleWithoutTheProcessorIsNamedAndItsLinesMendTheBuild() throws IOException {
    Result failed = BuildTool.MAVEN.run(folder, "-T2", "package");

    assertThat(failed.out())
        .contains("BUILD FAILURE", "legacy.Tape", "com.acme:legacy was compiled without")
        .doesNotContain("com.acme:drivers was", "unknown symbol", "thread-safe");

    String lines = ReactorProject.advice(failed.out(), "<plugin>.*?</plugin>");
    project.replace("legacy/pom.xml", "<plugins>", "<plugins>" + lines);
    Result mended =
        BuildTool.MAVEN.run(folder, "-T2", "clean", "verify", "initcall:map", "initcall:link");

    assertThat(mended.succeeded().out())
        .contains("no problems found", "names no mainClass")
        .doesNotContain("InitCallModuleClash");
    project.assertMapped("app/target/initcall.map");
    project.assertLinked("app/target/linked");
    assertThat(project.file("app/target/linked/lib/app-1.jar")).exists();

    Path assets = Files.createDirectory(project.file("assets"));
    Files.writeString(assets.resolve("logo.txt"), "acme");
    Files.createSymbolicLink(project.file("app/target/classes/assets"), assets);
    BuildTool.MAVEN.run(folder, "compile", "initcall:link").succeeded();
    try (ZipFile jar = new ZipFile(project.file("app/target/linked/lib/app-1.jar").toFile())) {
      assertThat(jar.getInputStream(jar.getEntry("assets/logo.txt"))).hasContent("acme");
    }

    project.replace(
        "app/pom.xml", "<mainClass>app.Main</mainClass>", "<mainclass>app.Main</mainclass>");
    assertThat(BuildTool.MAVEN.run(folder, "compile", "initcall:link").out())
        .contains("[InitCallNoMainClass]", "BUILD FAILURE");
  }

  @Test
  void aModuleWithOnlyKotlinSourcesIsNotCheckedBeforeItIsCompiled() throws IOException {
    Files.move(project.file("drivers/src/main/java"), project.file("unused"));
    Path sources = Files.createDirectory(project.file("drivers/src/main/kotlin"));
    Files.writeString(sources.resolve("Usb.kt"), "object Usb");

    assertThat(BuildTool.MAVEN.run(folder, "-pl", "drivers", "initcall:check").out())
        .contains("[InitCallNotCompiled]", "BUILD FAILURE");
  }

  @Test
  void theGoalsRefuseWhatIsNotCompiledAndCanBeSkipped() {
    assertThat(BuildTool.MAVEN.run(folder, "initcall:check").out())
        .contains("[InitCallNotCompiled]", "BUILD FAILURE");
    assertThat(
            BuildTool.MAVEN
                .run(folder, "compile", "initcall:check", "-Dinitcall.skip")
                .succeeded()
                .out())
        .contains("skipped: initcall.skip is set");
  }
}
