package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The consumer builds follow the user's settings, and leave the user's repository alone. */
class RepositoryTest {
  private static final String CORE =
      "dev/initcall/initcall-core/%1$s/initcall-core-%1$s".formatted(Release.VERSION);

  @TempDir Path folder;
  private Path project;
  private Path local;

  @BeforeEach
  void checkOut() throws IOException {
    project = Release.checkOut("starter", folder.resolve("project"));
    local = folder.resolve("repository");
  }

  @Test
  void mavenUsesTheMirrorAndNeitherReadsNorReplacesAnInstalledVersion() throws IOException {
    MavenSetup setup = mirroredBy(MavenSetup.USERS.localRepository());
    Path installed = installBrokenCore();

    String log =
        BuildTool.MAVEN
            .run(setup, project, "org.apache.maven.plugins:maven-compiler-plugin:compile")
            .succeeded()
            .out();

    assertThat(log).contains("Downloaded from the-mirror").doesNotContain("from central");
    assertThat(project.resolve("target/classes/app/Main.class")).exists();
    assertThat(Project.filesIn(local.resolve("dev")))
        .hasSize(2)
        .contains(installed)
        .allSatisfy(file -> assertThat(file).hasContent("broken"));
  }

  @Test
  @Tag(BuildTool.EXTRA_TOOLS)
  void gradleAsksTheMirrorForWhatTheLocalRepositoryLacks() throws IOException {
    Path emptyMirror = Files.createDirectory(folder.resolve("mirror"));
    installBrokenCore();

    String log = BuildTool.GRADLE.run(mirroredBy(emptyMirror), project, "--no-daemon", "jar").err();

    assertThat(log)
        .contains("Could not find com.google.code.gson")
        .contains(local + "/com/google/code/gson", emptyMirror + "/com/google/code/gson")
        .doesNotContain("https://repo");
  }

  @Test
  void aNewlyInstalledFileIsNoticed() throws IOException {
    MavenSetup setup = mirroredBy(folder);
    Path installed = installBrokenCore();
    setup.assertNothingInstalled();

    Files.writeString(installed, "newly installed");

    assertThatThrownBy(setup::assertNothingInstalled).hasMessageContaining(installed.toString());
  }

  /** Writes a POM and a jar as if they were installed long ago, and gives the jar. */
  private Path installBrokenCore() throws IOException {
    Files.createDirectories(local.resolve(CORE).getParent());
    for (String extension : new String[] {".pom", ".jar"}) {
      Path file = Files.writeString(local.resolve(CORE + extension), "broken");
      Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    }
    return local.resolve(CORE + ".jar");
  }

  private MavenSetup mirroredBy(Path mirror) throws IOException {
    Path settings =
        Files.writeString(
            folder.resolve("settings.xml"),
            """
            <settings><mirrors><mirror>
              <id>the-mirror</id><mirrorOf>*</mirrorOf><url>%s</url>
            </mirror></mirrors></settings>"""
                .formatted(mirror.toUri()));
    return new MavenSetup(
        settings, folder.resolve("no-global-settings"), local, mirror.toUri().toString(), false);
  }
}
