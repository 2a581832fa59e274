package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shutdown, whoever asks for it and whatever the steps do. */
class StopTest extends Workbench {
  private static final String DB =
      "@InitCall(level = 1) class Db implements AutoCloseable { void init() {} public void close() { %s(\"db closed\"); } }";

  @Test
  void aStepThatClosesTheKernelEndsBeforeTheNextBegins() {
    boot("""
            class Web { static Kernel kernel;
              @InitCall static void start(Kernel given) { kernel = given; }
              @ExitCall static void stop() { kernel.close(); say(kernel.boot().ok()); } }""")
        .close();

    assertThat(said).containsExactly("true", "db closed");
  }

  @Test
  void stepsRunOnTheCallersThreadWithAClearFlagAndTheCallerKeepsItsInterrupt() {
    String step =
        "{ say(Thread.currentThread().getName() + Thread.currentThread().isInterrupted()); Thread.currentThread().interrupt(); }";
    Kernel kernel =
        boot(
            "class A { @ExitCall static void a()"
                + step
                + "@ExitCall static void b()"
                + step
                + "}");
    String expected = Thread.currentThread().getName() + false;

    Thread.currentThread().interrupt();
    kernel.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(said).containsExactly("db closed", expected, expected);
  }

  @Test
  void aWorkerThatAStepJoinsIsLetOutOfCloseSoThatTheOrderHolds() {
    boot("""
            class Poller { static Thread worker;
              @InitCall static void start(Kernel kernel) { worker = new Thread(kernel::close); }
              @ExitCall static void stop() throws Exception { worker.start(); worker.join(); say("joined"); } }""")
        .close();

    assertThat(said).containsExactly("joined", "db closed");
    assertThat(logged)
        .singleElement()
        .asString()
        .contains("[InitCallCloseAwaited]", "p.Poller.stop");
  }

  @Test
  void aStepThatJoinsTheThreadThatRunsItIsLeftBehindByName() {
    boot("class Poller { @InitCall static void start() {} @ExitCall static void stop() throws Exception { Thread.currentThread().join(); } }")
        .close();

    assertThat(said).containsExactly("db closed");
    assertThat(logged).singleElement().asString().contains("[InitCallLeftBehind]", "p.Poller.stop");
    assertThat(Thread.interrupted()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInitcallMayJoinAThreadThatClosesTheKernel(boolean parallel) {
    String web =
        """
        @InitCall(parallel = %s) class Web implements AutoCloseable {
          void init(Kernel kernel) throws Exception { Thread t = new Thread(kernel::close); t.start(); t.join(); say("up"); }
          public void close() { say("web closed"); } }
        @InitCall(level = 7) class Late { void init() { say("never"); } }""";

    assertThatThrownBy(() -> boot(web.formatted(parallel))).hasMessageContaining("was shut down");
    assertThat(said).containsExactly("up", "web closed", "db closed");
  }

  @Test
  void anInitcallThatJoinsAThreadThatBootsGetsAnErrorThere() {
    boot(
        """
        @InitCall class Web { void init(Kernel kernel) throws Exception {
          Thread t = new Thread(() -> { try { kernel.boot(); } catch (IllegalStateException e) { say(e.getMessage()); } });
          t.start(); t.join(); } }""");

    assertThat(said).singleElement().asString().contains("[InitCallBootInsideCall]");
  }

  @Test
  void aJoinWithATimeLimitIsNoDeadlock() {
    Kernel kernel =
        boot(
            """
        @InitCall class Web { void init(Kernel kernel) throws Exception {
          Thread t = new Thread(() -> say(kernel.boot().ok())); t.start(); t.join(200); } }""");

    assertThatCode(() -> Events.await("true")).doesNotThrowAnyException();
    kernel.close();
  }

  @Test
  void aHookOfTheProgramsOwnMayCloseAKernelUnderAMonitorThatAStepNeeds() {
    Path jar =
        jar(
            "p",
            """
            class Main { static final Kernel KERNEL = Kernel.builder().build();
              public static void main(String[] args) { KERNEL.boot(); Runtime.getRuntime().addShutdownHook(new Thread(Main::stop)); }
              static synchronized void stop() { KERNEL.close(); }
              @ExitCall static synchronized void flush() { System.out.println("flushed"); } }""");

    assertThat(Jvm.run(List.of(jar), "p.Main").succeeded().lines()).containsExactly("flushed");
  }

  @Test
  void aStepThatJoinsEveryThreadAndSoOurHookHoldsUpNoOther() {
    Result result =
        run(
            "",
            """
            @InitCall class Pool implements AutoCloseable { void init() {} public void close() throws Exception {
              for (Thread t : Thread.getAllStackTraces().keySet()) if (t.getName().equals("initcall-shutdown")) t.join(); } }""");

    assertThat(result.succeeded().lines()).containsExactly("db closed");
  }

  @Test
  void aSlowStepIsNotCutOffAfterAnExitWhoseInitcallEndedInTime() {
    Result result =
        run(
            "",
            WARNING
                + """
            @InitCall class Web implements AutoCloseable {
              void init() throws Exception { var exiting = new java.util.concurrent.Semaphore(0);
                Runtime.getRuntime().addShutdownHook(new Thread(exiting::release)); new Thread(() -> System.exit(5)).start(); exiting.acquire(); }
              public void close() throws Exception { Warning.await("p.Web.close("); System.out.println("flushed"); } }""");

    assertThat(result.lines()).containsExactly("flushed", "db closed");
  }

  @Test
  void aStepThatNeedsAClassWhoseStaticInitialiserCalledExitIsLeftBehind() {
    Path jar =
        jar(
            "p",
            """
            class Settings { static { System.exit(4); } static void use() {} }
            @InitCall(level = 1) class Db implements AutoCloseable { public void close() { System.out.println("db closed"); } }
            class Web { @InitCall static void start() {} @ExitCall static void stop() { Settings.use(); } }
            class Main { public static void main(String[] a) { Registry.runAll(); Settings.use(); } }""");
    Result result = Jvm.run(List.of(jar), SHORT_TIMEOUT, "p.Main");

    assertThat(result.exitCode()).isEqualTo(4);
    assertThat(result.lines()).containsExactly("db closed");
    assertThat(result.err()).contains("[InitCallLeftBehind]", "static initialiser");
  }

  @Test
  void aStepThatStillComputesIsNotLeftBehindAfterAnExitInAStaticInitialiser() {
    Path jar =
        jar(
            "p",
            """
            class Settings { static { System.exit(4); } static void use() {} }
            @InitCall(level = 1) class Db implements AutoCloseable { public void close() { System.out.println("db closed"); } }
            @InitCall class Index implements AutoCloseable {
              public void close() {
                long end = System.nanoTime() + 4_000_000L * Long.getLong("initcall.internal.timeoutMillis");
                while (System.nanoTime() < end) { java.math.BigInteger.ONE.shiftLeft(600).nextProbablePrime(); }
                System.out.println("index written");
              } }
            class Main { public static void main(String[] a) { Registry.runAll(); Settings.use(); } }""");
    Result result = Jvm.run(List.of(jar), SHORT_TIMEOUT, "p.Main");

    assertThat(result.lines()).containsExactly("index written", "db closed");
    assertThat(result.err()).doesNotContain("[InitCallLeftBehind]");
  }

  @Test
  void theStopTimeoutBoundsEachStep() {
    String stuck =
        "{ @InitCall static void start() {} @ExitCall static void stop() throws Exception { await(\"end\"); } }";
    Kernel kernel =
        over(jar("p", DB.formatted("say") + "class A" + stuck + "class B" + stuck))
            .stopTimeout(Duration.ofMillis(800))
            .build();
    kernel.boot();

    kernel.close();

    assertThat(said).containsExactly("db closed");
    assertThat(logged).hasSize(2).allMatch(line -> line.contains("longer than the stop timeout"));
    assertThat(String.join("\n", logged)).containsSubsequence("p.B.stop", "p.A.stop");
    Events.say("end");
    assertThatThrownBy(() -> Kernel.builder().stopTimeout(Duration.ZERO))
        .hasMessageContaining("above zero");
  }

  @Test
  void aListenerThatThrowsAnErrorSpoilsNothing() {
    BootReport report =
        over(jar(
                "p",
                "@InitCall class A { void init() {} } @InitCall(parallel = true) class B { void init() {} }"))
            .listener(
                result -> {
                  throw new NoClassDefFoundError("Metrics");
                })
            .listener(result -> Events.say(result.name()))
            .build()
            .boot();

    assertThat(report.ok()).isTrue();
    assertThat(said).containsExactly("p.A", "p.B");
    assertThat(logged).hasSize(2).allMatch(line -> line.contains("[InitCallListenerThrew]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Registry.shutdown() | System.exit(3)      | worker.join()                 | 3
          System.exit(4)      | System.exit(3)      | worker.join()                 | 4
          System.exit(4)      | Registry.shutdown() | worker.join()                 | 4
          System.exit(4)      | System.exit(3)      | worker.join(600_000)          | 4
          System.exit(4)      | System.exit(3)      | synchronized (Poller.class) {} | 4
          """)
  void aStepThatWaitsForAThreadThatExitsHoldsUpNoOther(
      String main, String worker, String step, int status) {
    Result result =
        run(
            main,
            """
            class Poller {
              static final java.util.concurrent.Semaphore GO = new java.util.concurrent.Semaphore(0), IN = new java.util.concurrent.Semaphore(0);
              static Thread worker = new Thread(() -> { GO.acquireUninterruptibly(); synchronized (Poller.class) { IN.release(); %s; } });
              @InitCall static void start() { worker.start(); }
              @ExitCall static void stop() throws Exception { GO.release(); IN.acquire(); %s; } }"""
                .formatted(worker, step));

    assertThat(result.lines()).containsExactly("db closed");
    assertThat(result.err()).contains("p.Poller.stop");
    assertThat(result.exitCode()).isEqualTo(status);
  }

  @Test
  void aSlowInitcallAndASlowStepAreNamedWithTheirStacksAndNotCutOff() {
    Result result =
        run(
            "System.exit(0)",
            WARNING
                + """
            @InitCall class Slow implements AutoCloseable { void init() throws Exception { Warning.await("p.Slow.init("); }
              public void close() throws Exception { Warning.await("p.Slow.close("); System.out.println("flushed"); } }""");

    assertThat(result.succeeded().lines()).containsExactly("flushed", "db closed");
    assertThat(result.err())
        .containsSubsequence(
            "[InitCallStillRunning]", "p.Slow.init(", "[InitCallStillRunning]", "p.Slow.close(");
  }

  @Test
  void theExitWaitsForARunningInitcallOnlySoLong() {
    Result result =
        run(
            "",
            "@InitCall class Stuck { void init() throws Exception { new Thread(() -> System.exit(5)).start(); new java.util.concurrent.Semaphore(0).acquire(); } }");

    assertThat(result.lines()).containsExactly("db closed");
    assertThat(result.err()).contains("[InitCallLeftBehind] p.Stuck");
    assertThat(result.exitCode()).isEqualTo(5);
  }

  @Test
  void aModuleCannotBeUnloadedDuringTheExitAndStopsWithItsJarOpen() {
    Path module =
        jar(
            "m",
            """
            class Store { static Kernel kernel; @InitCall static void start(Kernel given) { kernel = given; }
              @ExitCall static void stop() { try { kernel.modules().unload("m"); } catch (IllegalStateException e) { Flusher.flush(); } } }
            class Flusher { static void flush() { System.out.println("flushed"); } }""");

    Result result =
        run(
            "Registry.kernel().modules().load(java.nio.file.Path.of(args[0]))",
            "",
            module.toString());

    assertThat(result.succeeded().lines()).containsExactly("flushed", "db closed");
  }

  private Kernel boot(String plugins) {
    Kernel kernel = over(jar("p", DB.formatted("say") + plugins)).build();
    kernel.boot();
    return kernel;
  }

  private Result run(String afterBoot, String plugins, String... args) {
    String main =
        "class Main { public static void main(String[] args) { Registry.runAll(); %s; } }";
    Path jar = jar("p", main.formatted(afterBoot) + DB.formatted("System.out.println") + plugins);
    return Jvm.run(
        List.of(jar),
        Stream.concat(Stream.of(SHORT_TIMEOUT, "p.Main"), Stream.of(args)).toArray(String[]::new));
  }
}
