package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootReport;
import dev.initcall.ModuleEvent;
import dev.initcall.Modules;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No request meets a module that has stopped. */
class ModuleRequestsTest extends ModuleBench {
  private static final String POOL =
      """
      @InitCall @Section("t") class Pool implements java.util.concurrent.Callable<Object>, AutoCloseable {
        volatile boolean open = true;
        void init() {}
        public Object call() throws Exception { Thread.sleep(3); return open; }
        public void close() { open = false; }
      }""";

  private final AtomicBoolean done = new AtomicBoolean();
  private final AtomicInteger served = new AtomicInteger();

  @ParameterizedTest
  @CsvSource({"true, false", "false, false", "true, true", "false, true"})
  void platformThreadsLoseNoRequest(boolean holding, boolean exclusive) throws Exception {
    changeUnderLoad(Executors.newCachedThreadPool(), 4, holding, exclusive);
  }

  /** So many clients also use up the slots for holds. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @EnabledForJreRange(min = JRE.JAVA_21)
  void virtualThreadsLoseNoRequest(boolean holding) throws Exception {
    Object pool = Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    changeUnderLoad((ExecutorService) pool, 300, holding, false);
  }

  @Test
  void aChangeWaitsForAHoldWithoutKeepingOthersFromTheirChanges() throws Exception {
    Path other = version("other", "1", labelled("other", "other"));
    Path next = version("m", "2", labelled("m", "m2"));
    modules.load(version("m", "1", labelled("m", "m1")));
    Modules.Hold hold = modules.hold();

    CompletableFuture<BootReport> replacing =
        CompletableFuture.supplyAsync(() -> modules.replace(next));
    Events.await("+m2");
    modules.load(other);

    assertThat(said).containsExactly("+m1", "+m2", "+other");
    assertThat(replacing).isNotDone();
    hold.close();
    replacing.get();
    assertThat(said).endsWith("-m1");
  }

  @Test
  void underAHoldAChangeReturnsAndTheVersionsStopInOrderWhenTheLastHoldEnds() throws Exception {
    modules.load(version("base", "1", labelled("base", "base")));
    modules.load(version("user", "1", labelled("user", "user"), "Initcall-Requires: base"));
    // These are more holds than one thread has slots for.
    List<Modules.Hold> holds = Stream.generate(modules::hold).limit(10).toList();

    modules.unload("user");
    modules.unload("base");
    holds.subList(0, 9).forEach(Modules.Hold::close);
    holds.get(0).close();
    modules.load(version("other", "1", labelled("other", "other")));

    assertThat(said).containsExactly("+base", "+user", "+other");
    CompletableFuture.runAsync(holds.get(9)::close).get();
    Events.await("-base");
    assertThat(said).endsWith("-user", "-base");
  }

  @Test
  void anExclusiveModuleIsNeitherReplacedNorLoadedAgainUnderAHold() throws Exception {
    Path jar = version("m", "1", labelled("m", "m"), EXCLUSIVE);
    modules.load(jar);
    Modules.Hold hold = modules.hold();

    assertThatThrownBy(() -> modules.replace(jar)).hasMessageContaining("[InitCallExclusiveHeld]");
    assertThat(labels()).containsExactly("m");
    modules.unload("m");
    assertThatThrownBy(() -> modules.load(jar)).hasMessageContaining("[InitCallExclusiveHeld]");

    hold.close();
    modules.load(jar);
    assertThat(said).containsExactly("+m", "-m", "+m");
  }

  @Test
  void theShutdownTakesModulesOutOfTheTablesAndWaitsForAHold() throws Exception {
    modules.load(version("m", "1", labelled("m", "m")));
    Modules.Hold hold = modules.hold();

    CompletableFuture<Void> closing = CompletableFuture.runAsync(kernel::close);
    while (!labels().isEmpty()) {
      Thread.sleep(5);
    }

    assertThat(said).containsExactly("+m");
    hold.close();
    closing.get();
    assertThat(said).containsExactly("+m", "-m");
  }

  @Test
  void aHoldThatNeverEndsIsReportedAndHangsNeitherAChangeNorTheExit() {
    Path main =
        classes(
            "app",
            """
            public class Api {
              @InitCall static void start() {}
              public static void main(String[] args) throws Exception {
                Registry.runAll();
                Modules modules = Registry.kernel().modules();
                modules.load(java.nio.file.Path.of(args[0]));
                java.util.concurrent.CompletableFuture.runAsync(modules::hold).get();
                modules.unload("m");
                System.out.print("returned ");
              }
            }""");
    Path classes =
        classes("m", "class M { @ExitCall static void stop() { System.out.print(\"stopped\"); } }");

    Result result =
        Jvm.run(List.of(main), SHORT_TIMEOUT, "app.Api", version("m", "1", classes).toString());

    assertThat(result.out()).isEqualTo("returned stopped");
    assertThat(result.err()).contains("[InitCallModuleStillHeld]", "[InitCallShutdownUnderHold]");
  }

  @Test
  void theExitLoadsNoneOfOurClassesToWaitForRequestsAndStopModules() {
    Path main =
        classes(
            "app",
            """
            public class Api {
              @InitCall static void start() {}
              public static void main(String[] args) {
                Registry.runAll();
                Registry.kernel().modules().load(java.nio.file.Path.of(args[0]));
                Registry.section("s", Object.class).get(0);
                System.out.println("up");
              }
            }""");
    Path classes =
        classes(
            "m",
            """
            @Section("s") class M {
              @ExitCall static void stop(Kernel kernel) { System.out.println("stopped " + kernel.section("s", Object.class).size()); }
            }""");

    Result result =
        Jvm.run(
            List.of(main),
            "-Xlog:class+load:stdout:none",
            "app.Api",
            version("m", "1", classes).toString());

    assertThat(result.lines().stream().dropWhile(line -> !line.equals("up")))
        .contains("stopped 1")
        .noneMatch(line -> line.startsWith("dev.initcall.") && line.contains("source: file:"));
  }

  private void changeUnderLoad(
      ExecutorService pool, int clients, boolean holding, boolean exclusive) throws Exception {
    Path jar = version("m", "1", classes("m", POOL), "Initcall-Exclusive: " + exclusive);
    BlockingQueue<ModuleEvent> coming = new LinkedBlockingQueue<>();
    modules.load(jar);
    List<Future<?>> results = new ArrayList<>();
    for (int i = 0; i < clients; i++) {
      results.add(pool.submit(() -> serveUntilDone(holding)));
    }
    try {
      for (int i = 0; i < (holding ? 8 : 1); i++) {
        awaitRequests(results);
        modules.replace(jar);
      }
      awaitRequests(results);
      modules.unload("m");
      modules.listen(coming::add);
      Path watched = drop(jar);
      modules.watch(directory);
      assertThat(coming.take()).hasToString("LOADED m");
      awaitRequests(results);
      Files.move(jar, watched, StandardCopyOption.ATOMIC_MOVE);
      assertThat(coming.take()).hasToString("REPLACED m");
      awaitRequests(results);
      Files.delete(watched);
      assertThat(coming.take()).hasToString("UNLOADED m");
    } finally {
      done.set(true);
      pool.shutdown();
    }
    for (Future<?> result : results) {
      result.get();
    }
    assertThat(logged).isEmpty();
  }

  private void awaitRequests(List<Future<?>> clients) throws InterruptedException {
    int before = served.get();
    while (served.get() < before + 4 && clients.stream().noneMatch(Future::isDone)) {
      Thread.sleep(1);
    }
  }

  private Object serveUntilDone(boolean holding) throws Exception {
    while (!done.get()) {
      Modules.Hold hold = holding ? modules.hold() : () -> {};
      try (hold) {
        for (Object route : kernel.sectionsMatching("t", Object.class)) {
          assertThat(((Callable<?>) route).call()).isEqualTo(true);
          served.incrementAndGet();
        }
      }
      Thread.sleep(1);
    }
    return done;
  }
}
