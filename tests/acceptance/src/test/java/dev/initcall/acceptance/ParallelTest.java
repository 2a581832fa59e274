package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest extends Workbench {
  @Test
  void callsOverlapWithinALevelButDependenciesAndLevelsHold() {
    Path jar =
        jar(
            "p",
            """
            class A {
              @InitCall(parallel = true) static void slow() throws Exception { await("free"); await("other"); say("slow"); }
              @InitCall(parallel = true) static void other() { say("other"); }
              @InitCall(after = "p.A.slow") static void serialAfter() { say("serialAfter"); }
              @InitCall(parallel = true, after = "p.A.serialAfter") static void parallelAfter() { say("parallelAfter"); }
              @InitCall static void free() throws Exception { await("other"); say("free"); }
              @InitCall(sync = true) static void next() { say("next"); }
            }""");

    BootReport report = over(jar).strict().build().boot();

    assertThat(said)
        .containsExactly("other", "free", "slow", "serialAfter", "parallelAfter", "next");
    assertThat(report.results())
        .map(result -> result.name().substring("p.A.".length()))
        .containsExactly("slow", "other", "free", "serialAfter", "parallelAfter", "next");
  }

  @Test
  void aReleasedParallelCallDoesNotWaitForTheSerialOneInProgress() {
    Path jar =
        jar(
            "p",
            """
            class A {
              @InitCall(parallel = true) static void first() throws Exception { await("serial"); }
              @InitCall(parallel = true, after = "p.A.first") static void second() { say("second"); }
              @InitCall static void serial() throws Exception { say("serial"); await("second"); say("done"); }
              @InitCall(parallel = true) static void behind() { say("behind"); }
            }""");

    over(jar).strict().build().boot();

    assertThat(said).containsExactly("serial", "second", "done", "behind");
  }

  @Test
  void workersAreBoundedNoDaemonsAndEndWithTheBoot() throws Exception {
    String calls =
        IntStream.range(0, 200)
            .mapToObj(
                i ->
                    "@InitCall(parallel = true) static void m"
                        + i
                        + "() throws Exception { work(); }")
            .collect(Collectors.joining());
    Path jar =
        jar(
            "p",
            """
            class A {
              static final java.util.concurrent.CountDownLatch FULL = new java.util.concurrent.CountDownLatch(64);
              static final java.util.concurrent.atomic.AtomicInteger BUSY = new java.util.concurrent.atomic.AtomicInteger();
              static void work() throws Exception {
                Thread thread = Thread.currentThread();
                FULL.countDown();
                if (!FULL.await(60, java.util.concurrent.TimeUnit.SECONDS)) throw new Error("too few");
                if (BUSY.incrementAndGet() > 64) throw new Error("too many");
                Thread.sleep(1);
                BUSY.decrementAndGet();
                say(thread.getName() + " " + thread.isDaemon() + " " + (thread.getContextClassLoader() == A.class.getClassLoader()));
              }
              @InitCall(sync = true) static void last() { say("last"); }
            """
                + calls
                + "}");
    Kernel kernel = over(jar).strict().build();

    Thread daemon = new Thread(kernel::boot);
    daemon.setDaemon(true);
    daemon.start();
    daemon.join();

    assertThat(kernel.boot().results()).hasSize(201);
    assertThat(said).endsWith("last");
    assertThat(said.stream().filter(line -> line.startsWith("initcall-worker")))
        .hasSize(200)
        .allMatch(line -> line.endsWith(" false true"));
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("initcall-worker"));
  }

  @Test
  void aStoppedBootWaitsForRunningCallsAndThenUndoesThem() {
    Path jar =
        jar(
            "p",
            """
            @InitCall(parallel = true) class A implements AutoCloseable {
              void init() throws Exception { say("running"); await("p.B"); say("finished"); }
              public void close() { say("closed"); }
            }
            @InitCall(critical = true) class B { int init() throws Exception { await("running"); return -1; } }
            @InitCall(parallel = true, after = "p.A") class C { void init() { say("never"); } }""");

    Kernel kernel = over(jar).listener(result -> Events.say(result.name())).build();

    assertThatThrownBy(kernel::boot).isInstanceOf(BootException.class);
    assertThat(said).containsExactly("running", "p.B", "finished", "p.A", "closed");
  }
}
