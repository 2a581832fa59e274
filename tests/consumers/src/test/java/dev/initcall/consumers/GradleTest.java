package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(BuildTool.EXTRA_TOOLS)
class GradleTest {
  @TempDir Path folder;

  @AfterAll
  static void stopDaemon() {
    BuildTool.GRADLE.run(Path.of("target"), "--stop").succeeded();
  }

  @Test
  void shadowWithDefaultSettingsLosesNothing() throws IOException {
    BuildTool.GRADLE.run(Release.checkOut("packaging", folder), "shadowJar").succeeded();

    Packaged.assertRunsAlone(folder.resolve("app/build/libs/app-all.jar"));
  }

  @Test
  void rebuildsAreIncrementalAndEndAsCleanBuildsAndTheCheckGatesTheBuild() throws IOException {
    StarterProject project = new StarterProject(folder);
    Set<FileTime> mainCompiled = new HashSet<>();
    List<String> fullRecompilations = new ArrayList<>();

    project.editAndRebuild(
        () -> {
          BuildTool.GRADLE.run(folder, "jar", "--info").succeeded().lines().stream()
              .filter(line -> line.contains("Full recompilation"))
              .forEach(fullRecompilations::add);
          mainCompiled.add(
              Files.getLastModifiedTime(folder.resolve("build/classes/java/main/app/Main.class")));
          return folder.resolve("build/libs/starter.jar");
        });

    assertThat(fullRecompilations).hasSizeLessThan(2);
    assertThat(mainCompiled).hasSize(1);
    assertThat(BuildTool.GRADLE.run(folder, "check").succeeded().out())
        .contains("no problems found");
    project.addUnknownSymbol();
    Files.writeString(
        folder.resolve("build.gradle.kts"),
        "dependencies { runtimeOnly(files(\"%s\")) }"
            .formatted(project.libraryWithoutTables().getFileName()),
        StandardOpenOption.APPEND);
    Result failed = BuildTool.GRADLE.run(folder, "build");
    assertThat(failed.out() + failed.err())
        .contains("unknown symbol \"db\"", "tape.Tape", "BUILD FAILED");
  }
}
