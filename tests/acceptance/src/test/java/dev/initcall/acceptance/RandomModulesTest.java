package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.Modules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random loads, replacements and unloads under concurrent readers, against a simple model. */
class RandomModulesTest extends ModuleBench {
  /** Each module, with the one that it requires. The module d is exclusive. */
  private static final Map<String, String> REQUIRES =
      new TreeMap<>(Map.of("a", "", "b", "a", "c", "b", "d", "a", "e", ""));

  private static final int FAILING = 3;
  private static final int STEPS = 400;

  /** The version of each module that should be loaded. */
  private final Map<String, Integer> model = new TreeMap<>();

  /** What the section should hold, after each step that has begun. */
  private final List<List<String>> history = new CopyOnWriteArrayList<>(List.of(List.of()));

  private final Map<String, Path> compiled = new HashMap<>();
  private volatile int stepsEnded;
  private volatile boolean done;

  @Test
  void readersSeeOnlyStatesOfTheModelAndEveryStartIsStopped() throws Exception {
    REQUIRES.keySet().forEach(this::build);
    long open = openFiles();
    ExecutorService pool = Executors.newFixedThreadPool(2);
    List<Future<Integer>> readers = List.of(pool.submit(this::read), pool.submit(this::read));
    Random random = new Random(13);
    try {
      for (int step = 1; step <= STEPS; step++) {
        String name = List.copyOf(REQUIRES.keySet()).get(random.nextInt(REQUIRES.size()));
        change(step, random.nextInt(4), name, 1 + random.nextInt(FAILING));
        stepsEnded = step;
        assertThat(modules.names()).as("step %s", step).hasSameElementsAs(model.keySet());
        assertThat(running())
            .as("step %s", step)
            .isEqualTo(
                model.entrySet().stream().map(each -> each.getKey() + each.getValue()).toList());
      }
    } finally {
      done = true;
      pool.shutdown();
    }
    for (Future<Integer> reader : readers) {
      assertThat(reader.get()).isPositive();
    }
    assertThat(new HashSet<>(history)).hasSizeGreaterThan(30);
    assertThat(logged).noneMatch(line -> line.contains("Leak"));

    kernel.close();
    assertThat(running()).isEmpty();
    assertThat(openFiles()).isLessThanOrEqualTo(open);
    assertWatchedAreUnreachable();
  }

  private void change(int step, int kind, String name, int version) {
    Path jar = folder.resolve(name + "-" + version + ".jar");
    boolean loaded = model.containsKey(name);
    Class<? extends RuntimeException> failure = version == FAILING ? BootException.class : null;
    Runnable change;
    if (kind == 0) {
      boolean used = model.keySet().stream().anyMatch(other -> REQUIRES.get(other).equals(name));
      failure =
          !loaded ? IllegalArgumentException.class : used ? IllegalStateException.class : null;
      change = () -> modules.unload(name);
    } else if (kind == 1) {
      failure = loaded ? failure : IllegalArgumentException.class;
      change = () -> modules.replace(jar);
    } else {
      boolean ready = REQUIRES.get(name).isEmpty() || model.containsKey(REQUIRES.get(name));
      failure = loaded || !ready ? LinkException.class : failure;
      change = () -> modules.load(jar);
    }
    if (failure == null && kind == 0) {
      model.remove(name);
    } else if (failure == null) {
      model.put(name, version);
    }
    history.add(
        model.keySet().stream().flatMap(each -> Stream.of(label(each), label(each))).toList());
    if (failure == null) {
      change.run();
    } else {
      assertThatThrownBy(change::run, "step %s", step).isInstanceOf(failure);
    }
  }

  /** A module's label ends with that of the module whose class it sees. */
  private String label(String name) {
    return name.isEmpty() ? "" : name + model.get(name) + label(REQUIRES.get(name));
  }

  private int read() {
    int reads = 0;
    while (!done) {
      int first = stepsEnded;
      Modules.Hold hold = modules.hold();
      try (hold) {
        List<String> seen = labels();
        // The exclusive module is missing from the tables while it is being replaced.
        assertThat(List.copyOf(history).stream().skip(first))
            .anyMatch(state -> seen.equals(state) || seen.equals(withoutExclusive(state)));
        reads++;
      }
    }
    return reads;
  }

  private static List<String> withoutExclusive(List<String> labels) {
    return labels.stream().filter(label -> !label.startsWith("d")).toList();
  }

  /** Returns the copies that have started and not stopped, and checks that d never ran twice. */
  private List<String> running() {
    List<String> running = new ArrayList<>();
    for (String event : said) {
      if (event.startsWith("+")) {
        assertThat(
                event.startsWith("+d") && running.stream().anyMatch(each -> each.startsWith("d")))
            .isFalse();
        running.add(event.substring(1));
      } else {
        assertThat(running.remove(event.substring(1))).isTrue();
      }
    }
    return running.stream().sorted().toList();
  }

  private void build(String name) {
    String required = REQUIRES.get(name);
    Path classes =
        classes(
            name,
            """
            public class Api {
              static final String VERSION = Api.class.getPackage().getImplementationVersion();
              public static String label() { return Late.label(); }
              @InitCall static void start() { watch(Api.class.getClassLoader()); say("+%1$s" + VERSION); }
              @InitCall(level = 7) static int fail() { return VERSION.equals("%3$s") ? -5 : 0; }
              @ExitCall static void stop() { say("-%1$s" + VERSION); }
            }
            class Late { static String label() { return "%1$s" + Api.VERSION + %2$s; } }
            @Section("s") class One { public String toString() { return Api.label(); } }
            @Section("s") class Two { public String toString() { return Api.label(); } }"""
                .formatted(name, required.isEmpty() ? "\"\"" : required + ".Api.label()", FAILING),
            compiled.values().toArray(Path[]::new));
    compiled.put(name, classes);
    for (int version = 1; version <= FAILING; version++) {
      version(
          name,
          "" + version,
          classes,
          "Initcall-Requires: " + required,
          "Initcall-Exclusive: " + name.equals("d"));
    }
  }
}
