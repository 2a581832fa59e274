package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureTest extends Workbench {
  private static final String STARTED =
      "@InitCall(level = 1) class A implements AutoCloseable { void init() {} public void close() { say(\"closed\"); } }"
          + "@InitCall(level = 7) class Z { void init() { say(\"too late\"); } }";

  @Test
  void everyKindOfFailureIsNamedWithItsCauseAndTakesNoOtherEntryDown() throws IOException {
    Project project =
        source(
            "p",
            "p",
            """
            @InitCall class Code { int init() { return 3; } }
            @InitCall class Constructor { Constructor() { throw new Error("built badly"); } void init() {} }
            @InitCall class Declines { int init() { return Errno.ENODEV; } }
            @InitCall class Gone { void init() {} }
            @InitCall class Initialiser { static int x = Integer.parseInt("zero"); void init() {} }
            @InitCall class Interrupts { void init() { Thread.currentThread().interrupt(); } }
            @InitCall class Orphan extends Parent { void init() {} }
            class Parent {}
            @InitCall class Overflows { void init() { init(); } }
            @InitCall class Throws { void init() throws Exception { throw new java.io.IOException("disk"); } }
            @InitCall class Works { void init() throws Exception { Thread.sleep(1); } }""");
    project.compile().succeeded();
    Files.delete(project.classes().resolve("p/Gone.class"));
    Files.delete(project.classes().resolve("p/Parent.class"));

    BootReport report = over(project.pack()).keepGoing().build().boot();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcomes(report))
        .containsExactly(
            "p.Code FAILED",
            "p.Constructor FAILED",
            "p.Declines DECLINED",
            "p.Gone FAILED",
            "p.Initialiser FAILED",
            "p.Interrupts OK",
            "p.Orphan FAILED",
            "p.Overflows FAILED",
            "p.Throws FAILED",
            "p.Works OK");
    assertThat(logged).hasSize(7);
    assertThat(String.join("\n", logged))
        .containsSubsequence(
            "p.Code failed: returned 3",
            "p.Constructor",
            "built badly",
            "p.Gone",
            "NoClassDefFoundError",
            "p.Initialiser",
            "\"zero\"",
            "p.Orphan",
            "p/Parent",
            "p.Overflows",
            "StackOverflowError",
            "p.Throws",
            "disk");
    assertThat(report.results().get(0).code()).isEqualTo(3);
    assertThat(report.results().get(8).error()).containsInstanceOf(IOException.class);
    assertThat(report.results().get(9).duration()).isPositive();
    assertThat(report.ok()).isFalse();
    assertThat(report.toString()).containsPattern("6 +p.Throws +FAILED .* ms +java.io.IOException");
    assertThatThrownBy(report::throwIfFailed)
        .isInstanceOf(BootException.class)
        .hasMessageContainingAll("p.Code", "p.Throws")
        .hasRootCauseMessage("built badly");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @InitCall(critical = true) class M { int init() { return -1; } }                  | FAILED
      @InitCall(critical = true) class M { int init() { return Errno.ENODEV; } }        | DECLINED
      @InitCall(critical = true, needs = L.class) class M { void init() {} }            | SKIPPED
      @InitCall(critical = true, parallel = true) class M { int init() { return -1; } } | FAILED
      @InitCall class M { void init() { throw new OutOfMemoryError(); } }               | FAILED
      """)
  void aCriticalCallThatDoesNotEndOkStopsTheBootAndUnwinds(String plugin, String outcome) {
    String declines = "@InitCall class L { int init() { return Errno.ENODEV; } }";
    Kernel kernel = over(jar("p", STARTED + declines + plugin)).build();

    BootException failure = catchThrowableOfType(BootException.class, kernel::boot);

    assertThat(failure).hasMessageContaining("p.M");
    assertThat(outcomes(failure.report()))
        .containsExactly("p.A OK", "p.L DECLINED", "p.M " + outcome);
    assertThatThrownBy(kernel::boot).isSameAs(failure);
    kernel.close();
    assertThat(said).containsExactly("closed");
  }

  @Test
  void anExceptionWhoseMessageThrowsIsStillOnlyOneFailure() {
    Path jar =
        jar(
            "p",
            """
        class Bad extends RuntimeException { public String getMessage() { throw new IllegalStateException(); } }
        class A { @InitCall static void a() { throw new Bad(); } @InitCall static void b() {} }""");

    assertThat(outcomes(over(jar).build().boot())).containsExactly("p.A.a FAILED", "p.A.b OK");
    assertThat(logged).containsExactly("[InitCallFailed] initcall p.A.a failed: p.Bad");
  }

  @Test
  void aCriticalCallThatIsSwitchedOffStopsNothing() {
    Path jar =
        jar("p", "@InitCall(critical = true) @IfConfig(\"CONFIG_M\") class M { void init() {} }");

    assertThat(outcomes(over(jar).strict().build().boot())).containsExactly("p.M SKIPPED");
    assertThat(logged).isEmpty();
  }

  @Test
  void aStrictKernelStopsAtTheFirstFailureButNotForADecline() {
    Path jar =
        jar(
            "p",
            STARTED
                + """
            @InitCall class L { int init() { return Errno.ENODEV; } }
            @InitCall class M { void init() { throw new IllegalStateException("no"); } }
            @InitCall class N { void init() { say("too late"); } }""");

    assertThatThrownBy(over(jar).strict().build()::boot)
        .isInstanceOf(BootException.class)
        .hasRootCauseMessage("no");
    assertThat(said).containsExactly("closed");
  }

  @Test
  void listenersHearEachResultAtOnceAndOneThatThrowsIsLogged() {
    Path jar =
        jar(
            "p",
            "class A { @InitCall static void a() { say(1); } @InitCall static void b() { say(2); } }");

    over(jar)
        .listener(
            result -> {
              throw new IllegalStateException();
            })
        .listener(result -> Events.say(result.name()))
        .build()
        .boot();

    assertThat(said).containsExactly("1", "p.A.a", "2", "p.A.b");
    assertThat(logged).hasSize(2).allMatch(line -> line.contains("a listener threw"));
  }
}
