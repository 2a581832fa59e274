package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maven runs the compiler with {@code proc=only}, and then with {@code proc=none}. */
@Tag(BuildTool.EXTRA_TOOLS)
class TwoPassBuildTest {
  @TempDir Path project;

  @Test
  void theTablesFollowEachEditIfTheFirstPassHasAFolderOfItsOwn() throws IOException {
    Release.checkOut("two-pass", project);
    assertThat(buildAndRun().succeeded().lines()).containsExactly("first");

    replace("first", "second"); // This leaves the table as it is.
    assertThat(buildAndRun().succeeded().lines()).containsExactly("second");

    replace("start", "begin");
    assertThat(buildAndRun().succeeded().lines()).containsExactly("second");
  }

  @Test
  void aTableThatMavenLeavesUncompiledStopsTheStart() throws IOException {
    Release.checkOut("two-pass", project);

    Result result = buildAndRun("-Dgenerated=annotations");

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.err()).contains("[InitCall", "app.InitTable_");
  }

  private void replace(String text, String replacement) throws IOException {
    Path main = project.resolve("src/main/java/app/Main.java");
    Files.writeString(main, Files.readString(main).replace(text, replacement));
  }

  private Result buildAndRun(String... options) {
    BuildTool.MAVEN
        .run(
            project, Stream.concat(Stream.of(options), Stream.of("compile")).toArray(String[]::new))
        .succeeded();
    return Jvm.run(List.of(project.resolve("target/classes")), "app.Main");
  }
}
