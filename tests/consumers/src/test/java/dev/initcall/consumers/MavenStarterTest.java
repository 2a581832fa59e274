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
    String[] checked = {
      "verify", "-Pcheck", "-Dinitcall.tool=" + Release.ROOT.resolve("tool/target/initcall.jar")
    };

    project.editAndRebuild(
        () -> {
          BuildTool.MAVEN.run(folder, "package").succeeded();
          return folder.resolve("target/starter-1.jar");
        });

    assertThat(BuildTool.MAVEN.run(folder, checked).succeeded().out())
        .contains("no problems found");
    project.addUnknownSymbol();
    assertThat(BuildTool.MAVEN.run(folder, checked).out())
        .contains("unknown symbol \"db\"", "BUILD FAILURE");
  }
}
