package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Stops real JVMs at random points of random boots, and checks the three rules of stopping. */
class RandomStopTest extends Workbench {
  private static final int PLUGINS = 12;
  private static final int RUNS_OF_EACH_WAY = Integer.getInteger("stop.runs", 3);
  private static final int SIGTERM_STATUS = 143;

  /** Each way: the statement that asks for the stop, and the status that must follow. */
  private static final Map<String, Integer> WAYS =
      new TreeMap<>(
          Map.of(
              "Registry.shutdown()", 0,
              "elsewhere(Registry::shutdown)", 0,
              "elsewhere(Registry::shutdown).join()", 0,
              "System.exit(7)", 7,
              "elsewhere(() -> System.exit(7))", 7,
              "elsewhere(() -> System.exit(7)).join()", 7,
              "terminate()", SIGTERM_STATUS));

  private static final String SCRIPT =
      """
      class Main {
        static final java.util.concurrent.CountDownLatch EXITING = new java.util.concurrent.CountDownLatch(1);
        static String[] args;
        public static void main(String[] given) throws Exception {
          args = given;
          Runtime.getRuntime().addShutdownHook(new Thread(() -> { EXITING.countDown(); if (args[3].equals("true")) Registry.shutdown(); }));
          try { Registry.runAll(); } catch (BootException stopped) {}
          at("up");
          if (args[0].startsWith("stop")) Registry.shutdown();
          if (!args[2].equals("0")) Thread.currentThread().join();
        }
        static void work(String point) throws Exception {
          System.out.println("begin " + point + (point.startsWith("stop") && Thread.currentThread().isInterrupted() ? " interrupted" : ""));
          at(point);
          Thread.sleep(Math.floorMod((point + args[0]).hashCode(), 12));
          System.out.println("end " + point);
          if (point.startsWith("stop")) Thread.currentThread().interrupt();
        }
        static void at(String point) throws Exception {
          if (point.equals(args[0])) switch (args[1]) { %s }
        }
        static Thread elsewhere(Runnable work) { Thread thread = new Thread(work); thread.start(); return thread; }
        static void terminate() throws Exception {
          new ProcessBuilder("sh", "-c", "kill " + ProcessHandle.current().pid()).start();
          EXITING.await();
        }
      }""";

  @Test
  void whatStartedIsStoppedOnceInReverseAndTheProcessEndsAsAsked() {
    Random random = new Random(11);
    List<Integer> levels = random.ints(PLUGINS, 1, 5).boxed().toList();
    Path jar = jar("p", program(levels));
    List<List<String>> runs = new ArrayList<>();
    for (String way : WAYS.keySet()) {
      for (int i = 0; i < RUNS_OF_EACH_WAY; i++) {
        List<String> arguments = new ArrayList<>();
        for (int plugin = 0; plugin < PLUGINS; plugin++) {
          arguments.add("-Dskip" + plugin + "=" + (random.nextInt(5) == 0));
        }
        int plugin = random.nextInt(PLUGINS);
        arguments.set(plugin, "-Dskip" + plugin + "=false");
        String point = List.of("start" + plugin, "stop" + plugin, "up").get(i % 3);
        arguments.addAll(
            List.of("p.Main", point, way, WAYS.get(way).toString(), "" + random.nextBoolean()));
        runs.add(arguments);
      }
    }

    runs.parallelStream().forEach(arguments -> check(jar, arguments, levels));
  }

  private static void check(Path jar, List<String> arguments, List<Integer> levels) {
    Result result = Jvm.run(List.of(jar), arguments.toArray(String[]::new));
    List<String> tail = arguments.subList(PLUGINS + 1, arguments.size());
    String point = tail.get(0);
    String run = tail + "\n" + result.out() + result.err();
    // These two never return, so the call or step that asks is left behind.
    boolean neverReturns =
        tail.get(1).equals("System.exit(7)") || tail.get(1).endsWith("exit(7)).join()");
    List<String> lines = new ArrayList<>(result.lines());

    List<Integer> started = numbersAfter("end start", lines);
    List<Integer> stopped = numbersAfter("begin stop", lines);
    assertThat(result.out()).as(run).doesNotContain("interrupted");
    assertThat(result.err()).as(run).doesNotContain("failed");
    assertThat(stopped).as(run).containsExactlyInAnyOrderElementsOf(started);
    assertThat(stopped.stream().map(levels::get).toList())
        .as(run)
        .isSortedAccordingTo(Comparator.reverseOrder());
    List<Integer> backwards = new ArrayList<>(stopped);
    Collections.reverse(backwards);
    assertThat(backwards.stream().filter(RandomStopTest::isSerial).toList())
        .as(run)
        .isEqualTo(started.stream().filter(RandomStopTest::isSerial).toList());

    if (neverReturns && !point.equals("up")) {
      assertThat(lines.remove("begin " + point)).as(run).isTrue();
      if (point.startsWith("stop")) {
        assertThat(result.err())
            .as(run)
            .contains("[InitCallLeftBehind] closing p.C" + point.substring(4));
      }
    }
    List<String> steps = lines.stream().dropWhile(line -> !line.startsWith("begin stop")).toList();
    for (int i = 0; i < steps.size(); i += 2) {
      assertThat(steps.subList(i, i + 2))
          .as(run)
          .containsExactly(steps.get(i), steps.get(i).replace("begin stop", "end stop"));
      assertThat(steps.get(i)).as(run).startsWith("begin stop");
    }
    assertThat(numbersAfter("begin start", lines))
        .as(run)
        .containsExactlyInAnyOrderElementsOf(started);
    assertThat(result.exitCode()).as(run).isEqualTo(WAYS.get(tail.get(1)));
  }

  private static String program(List<Integer> levels) {
    StringBuilder ways = new StringBuilder();
    WAYS.keySet().forEach(way -> ways.append("case \"%s\" -> %1$s;".formatted(way)));
    StringBuilder text = new StringBuilder(SCRIPT.formatted(ways));
    for (int i = 0; i < PLUGINS; i++) {
      text.append(
          """
          @InitCall(level = %d, parallel = %s) class C%d implements AutoCloseable {
            int init() throws Exception { if (Boolean.getBoolean("skip%3$d")) return Errno.ENODEV; Main.work("start%3$d"); return 0; }
            public void close() throws Exception { Main.work("stop%3$d"); } }"""
              .formatted(levels.get(i), !isSerial(i), i));
    }
    return text.toString();
  }

  private static boolean isSerial(int plugin) {
    return plugin % 2 == 0;
  }

  private static List<Integer> numbersAfter(String prefix, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(prefix))
        .map(line -> Integer.valueOf(line.substring(prefix.length()).split(" ", -1)[0]))
        .toList();
  }
}
