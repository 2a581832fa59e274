package dev.initcall.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProgramsTest {
  @Test
  void governorsAreListedAsDeclared() {
    assertThat(run("com.acme.thermal.Governors").lines())
        .containsExactly("power_allocator", "bang_bang", "user_space", "step_wise", "fair_share");
  }

  @Test
  void functionsGetTheirArgument() {
    assertThat(run("com.acme.functions.Functions").lines())
        .containsExactly("led: board rev 2", "video: board rev 2", "camera: board rev 2");
  }

  @Test
  void stagesAreWalkedOneRangeAtATime() {
    assertThat(run("com.acme.rtthread.Stages").lines())
        .containsExactly("clocks", "-- scheduler started --", "uart", "shell");
  }

  @Test
  void timersAreMatchedDeferredAndPassedOver() {
    Result result = run("com.acme.timer.TimerProbe");

    assertThat(result.lines())
        .containsExactly(
            "arch_timer: timer-a7",
            "arch_timer: timer-a53",
            "clock: oscillator",
            "sp804: timer-dual",
            "4 bound, 1 failed");
    assertThat(result.err()).contains("timer-broken");
  }

  @Test
  void oneSymbolSwitchesAllTimersOff() {
    Path config = Examples.ROOT.resolve("programs/no-timers.config");

    assertThat(run("-Dinitcall.config=" + config, "com.acme.timer.TimerProbe").lines())
        .containsExactly("0 bound, 0 failed");
  }

  @Test
  void theConsoleComesFromTheCommandLineAndBeforeTheMainBoot() {
    assertThat(run("com.acme.console.Consoles", "console=ttyS1", "--verbose").lines())
        .containsExactly(
            "serial console on ttyS1", "main boot", "left for the application: [--verbose]");
    assertThat(run("com.acme.console.Consoles").lines()).startsWith("virtual console on tty0");
  }

  private static Result run(String... arguments) {
    return Jvm.run(Examples.classes("programs"), arguments).succeeded();
  }
}
