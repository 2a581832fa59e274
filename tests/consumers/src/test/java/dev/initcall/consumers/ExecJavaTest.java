package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maven runs the program in its own JVM, and closes the program's class loader afterwards. */
class ExecJavaTest {
  @TempDir Path folder;

  @Test
  void exitCallsRunAfterTheProgramsLastThreadAndBeforeTheBuildEnds() throws IOException {
    Result result = run("-Dexec.args=return").succeeded();

    assertThat(events(result)).containsExactly("> start", "> worker", "> stop");
    assertThat(result.out())
        .containsSubsequence("> stop", "BUILD SUCCESS")
        .doesNotContain("linger");
    assertThat(result.err()).doesNotContain("Exception", "InitCall");
  }

  @Test
  @Tag(BuildTool.EXTRA_TOOLS)
  void exitCallsRunWhenMainThrows() throws IOException {
    Result result = run("-Dexec.args=throw");

    assertThat(events(result)).containsExactly("> start", "> stop");
    assertThat(result.out()).contains("BUILD FAILURE", "main failed");
  }

  @Test
  @Tag(BuildTool.EXTRA_TOOLS)
  void exitCallsRunOnSystemExit() throws IOException {
    assertThat(events(run("-Dexec.args=exit").succeeded())).containsExactly("> start", "> stop");
  }

  private Result run(String option) throws IOException {
    return BuildTool.MAVEN.run(Release.checkOut("exec", folder), "compile", "exec:java", option);
  }

  private static List<String> events(Result result) {
    // Maven's own shutdown hook may put a colour code at the start of a line.
    return Pattern.compile("> (start|worker|stop)")
        .matcher(result.out())
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
