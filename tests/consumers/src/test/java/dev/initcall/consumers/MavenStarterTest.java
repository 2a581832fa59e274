package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenStarterTest {
  @TempDir Path folder;

  @Test
  void rebuildsEndAsCleanBuildsAndTheCheckGatesTheBuild() throws IOException {
    StarterProject project = new StarterProject(folder);

    project.editAndRebuild(
        () -> {
          assertThat(BuildTool.MAVEN.run(folder, "package").succeeded().out())
              .contains("no problems found");
          return folder.resolve("target/starter-1.jar");
        });

    project.addUnknownSymbol();
    assertThat(BuildTool.MAVEN.run(folder, "package").out())
        .contains("unknown symbol \"db\"", "BUILD FAILURE");
  }

  @Test
  void aBuildWithoutTheProcessorFailsAndTheIndexGoalMendsIt() throws IOException {
    new StarterProject(folder).addInitcall();
    assertThat(BuildTool.MAVEN.run(folder, "package", "-Dmaven.compiler.proc=none").out())
        .contains("com.acme:starter was compiled without", "BUILD FAILURE");

    BuildTool.MAVEN
        .run(folder, "compile", "initcall:index", "package", "-Dmaven.compiler.proc=none")
        .succeeded();
    assertThat(Packaged.boot(folder.resolve("target/starter-1.jar"))).containsExactly("6 a.One OK");
  }
}
