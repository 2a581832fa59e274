package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shutdown, when the thread that joins or the one that is joined is virtual. */
@EnabledForJreRange(minVersion = 21, disabledReason = "an earlier JDK has no virtual threads")
class VirtualThreadTest extends Workbench {
  private static final String PROGRAM =
      """
      class Start {
        static Thread platform(Runnable work) { Thread thread = new Thread(work); thread.start(); return thread; }
        static Thread virtual(Runnable work) throws Exception { return (Thread) Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, work); } }
      @InitCall(level = 1) class Db implements AutoCloseable { void init() {} public void close() { System.out.println("db closed"); } }
      @InitCall class Web implements AutoCloseable { %s }
      class Main { public static void main(String[] args) throws Exception {
        Start.%s(() -> { try { Registry.runAll(); } catch (RuntimeException cutShort) {} Registry.shutdown(); }).join(); } }""";

  @ParameterizedTest
  @CsvSource({
    "platform, virtual, System.exit(3), 3, LeftBehind",
    "virtual, platform, System.exit(3), 3, LeftBehind",
    "virtual, virtual, System.exit(3), 3, LeftBehind",
    "platform, virtual, Registry.shutdown(), 0, CloseAwaited",
    "virtual, platform, Registry.shutdown(), 0, CloseAwaited"
  })
  void aStepThatJoinsAThreadThatStopsHoldsUpNoOther(
      String closer, String worker, String stop, int status, String tag) {
    Result result =
        run(
            closer,
            "void init() {} public void close() throws Exception { Start.%s(() -> %s).join(); }"
                .formatted(worker, stop));

    assertThat(result.lines()).containsExactly("db closed");
    assertThat(result.err()).contains("[InitCall" + tag + "]", "p.Web");
    assertThat(result.exitCode()).isEqualTo(status);
  }

  @Test
  void anInitcallOnAVirtualThreadMayJoinAThreadThatClosesTheKernel() {
    Result result =
        run(
            "virtual",
            """
            void init() throws Exception { Start.platform(Registry::shutdown).join(); }
            public void close() { System.out.println("web closed"); }""");

    assertThat(result.succeeded().lines()).containsExactly("web closed", "db closed");
  }

  @Test
  void aStepThatJoinsASlowWorkerIsNotCutOffWhenAnotherThreadExits() {
    Result result =
        run(
            "virtual",
            """
            void init() {}
            public void close() throws Exception {
              Start.platform(() -> System.exit(3));
              Start.platform(() -> { try { Warning.await("p.Web.close("); } catch (Exception e) { return; } System.out.println("flushed"); }).join(); }""");

    assertThat(result.lines()).containsExactly("flushed", "db closed");
    assertThat(result.err()).doesNotContain("[InitCallLeftBehind]");
  }

  @Test
  void theExitEndsEvenIfTheExitingThreadHoldsItsOwnMonitor() {
    Result result =
        run(
            "virtual",
            """
            public void close() {}
            void init() throws Exception {
              new Thread() { @Override public synchronized void run() { System.exit(3); } }.start();
              Start.platform(() -> new java.util.concurrent.Semaphore(0).acquireUninterruptibly()).join(); }""");

    assertThat(result.lines()).containsExactly("db closed");
    assertThat(result.exitCode()).isEqualTo(3);
  }

  private Result run(String caller, String web) {
    return Jvm.run(
        List.of(jar("p", WARNING + PROGRAM.formatted(web, caller))), SHORT_TIMEOUT, "p.Main");
  }
}
