package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Result;
import org.junit.jupiter.api.Test;

class CheckTest extends ToolBench {
  @Test
  void warningsPassAndErrorsFail() {
    project("good", "@InitCall(after = \"typo.Name\") class A { void init() {} }").jar();
    Result warned = tool("check", "--class-path", lib());
    project("bad", "@InitCall class B { void init() {} }").withoutProcessor().jar();
    Result failed = tool("check", "--class-path", lib());

    assertThat(warned.succeeded().out()).contains("warning:", "typo.Name");
    assertThat(failed.exitCode()).isEqualTo(1);
    assertThat(failed.out())
        .contains("error: [InitCallNotInTable] bad.B", "bad.jar", "1 error(s), 1 warning(s)");
    assertThat(tool("check", "--class-path", lib(), "--scan", "bad").exitCode()).isZero();
  }
}
