package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LifecycleTest extends Workbench {
  @Test
  void shutdownUndoesWhatStartedOnceAndInReverse() {
    Kernel kernel =
        over(jar(
                "p",
                """
            class A {
              @InitCall(level = 1) static void early() {}
              @InitCall(level = 7) static void late() {}
              @ExitCall static void first() { say("A first"); }
              @ExitCall static int second() { say("A second"); return -16; }
            }
            @InitCall class B implements AutoCloseable {
              void init() {}
              public void close() { say("B closed"); throw new IllegalStateException("stuck"); }
              @ExitCall static void stop() { say("B"); }
            }
            @InitCall class Declined implements AutoCloseable {
              int init() { return Errno.ENODEV; }
              public void close() { say("never"); }
              @ExitCall static void stop() { say("never"); }
            }
            @InitCall class Kept { void init() {} @ExitCall @IfConfig("CONFIG_X") static void stop() { say("never"); } }
            class NoInitcall { @ExitCall static void stop() { say("last"); } }"""))
            .build();
    kernel.boot();
    assertThat(said).isEmpty();

    kernel.close();
    kernel.close();

    assertThat(said).containsExactly("B", "B closed", "A second", "A first", "last");
    assertThat(logged)
        .containsExactly(
            "[InitCallStepFailed] closing p.B failed: java.lang.IllegalStateException: stuck",
            "[InitCallStepFailed] exit call p.A.second failed: returned -16");
  }

  @Test
  void aKernelThatNeverBootedHasNothingToUndoAndCannotBootOnceClosed() {
    Kernel kernel = over(jar("p", "class A { @ExitCall static void stop() { say(1); } }")).build();

    kernel.close();

    assertThat(said).isEmpty();
    assertThatThrownBy(kernel::boot).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void concurrentCallersShareOneBoot() throws Exception {
    Kernel kernel =
        over(jar(
                "p",
                "@InitCall class A { void init() throws Exception { say(\"in\"); await(\"go\"); } }"))
            .build();
    ExecutorService threads = Executors.newFixedThreadPool(8);
    List<Future<BootReport>> reports =
        IntStream.range(0, 8).mapToObj(i -> threads.submit(() -> kernel.boot())).toList();
    Events.await("in");
    assertThat(reports).noneMatch(Future::isDone);

    Events.say("go");

    for (Future<BootReport> report : reports) {
      assertThat(report.get()).isSameAs(kernel.boot());
    }
    assertThat(said).containsExactly("in", "go");
    threads.shutdown();
  }

  @Test
  void insideAnInitcallLookUpsWorkAndBootingDoesNot() {
    Path jar =
        jar(
            "p",
            """
            class A {
              @Section("s") static final String VALUE = "found";
              @InitCall static void reads(Kernel kernel) {
                say(kernel.section("s", String.class).get(0));
                say(Thread.currentThread().getContextClassLoader() == A.class.getClassLoader());
              }
              @InitCall static void boots(Kernel kernel) { kernel.boot(); }
            }""");
    ClassLoader before = Thread.currentThread().getContextClassLoader();

    BootReport report = over(jar).keepGoing().build().boot();

    assertThat(said).containsExactly("found", "true");
    assertThat(report.results().get(1).error()).containsInstanceOf(IllegalStateException.class);
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
  }

  @Test
  void closingDuringTheBootStopsItAndUnwinds() {
    Path jar =
        jar(
            "p",
            """
            @InitCall class A implements AutoCloseable { void init(Kernel kernel) { kernel.close(); } public void close() { say("closed"); } }
            @InitCall class B { void init() { say("never"); } }""");

    assertThatThrownBy(over(jar).build()::boot).hasMessageContaining("was shut down");
    assertThat(said).containsExactly("closed");
  }

  @Test
  void aClassHasOneInstancePerKernel() {
    Kernel.Builder builder =
        over(
            jar(
                "p",
                """
            @InitCall @Section("a") @Section("b") @ExportSymbol("c")
            class A { A() { say("new"); } void init() {} }"""));
    Kernel one = builder.build();
    Kernel other = builder.build();

    one.boot();
    other.boot();

    assertThat(one.section("a", Object.class).get(0))
        .isSameAs(one.section("b", Object.class).get(0))
        .isSameAs(one.symbol("c", Object.class).orElseThrow())
        .isNotSameAs(other.section("a", Object.class).get(0));
    assertThat(said).containsExactly("new", "new");
  }

  @Test
  void whatOnlyTheBootNeededIsUnreachableAfterIt() {
    Kernel kernel =
        over(jar(
                "p",
                """
            @InitCall class A { void init() { watch(this); } @ExitCall static void stop() {} }
            @InitCall(parallel = true) class B { void init(Kernel kernel) { watch(this); } }"""))
            .build();

    BootReport report = kernel.boot();

    assertWatchedAreUnreachable();
    assertThat(kernel.boot()).isSameAs(report);
  }
}
