package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Closes kernels while several threads and an exit call make the values of a random graph. Each
 * closeable value must be closed once, and before all that it uses, directly or not.
 */
class RandomClosingTest extends Workbench {
  private static final int ENTRIES = 30;
  private static final int THREADS = 3;
  private static final int SHUTDOWNS = 40;

  private final List<Set<Integer>> uses = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void eachValueIsClosedOnceAndBeforeWhatItUses(int seed) {
    Random random = new Random(seed);
    Kernel.Builder builder = over(jar("p", program(random)));
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      for (int run = 0; run < SHUTDOWNS; run++) {
        said.clear();
        Kernel kernel = builder.build();
        kernel.boot();
        CompletableFuture<?>[] readers = new CompletableFuture<?>[THREADS];
        for (int i = 0; i < THREADS; i++) {
          Random own = new Random(random.nextLong());
          readers[i] = CompletableFuture.runAsync(() -> ask(kernel, own, ENTRIES), threads);
        }
        ask(kernel, random, random.nextInt(4));
        kernel.close();
        CompletableFuture.allOf(readers).join();
        checkEvents();
      }
    } finally {
      threads.shutdown();
    }
    assertThat(logged).isEmpty();
  }

  private static void ask(Kernel kernel, Random random, int times) {
    for (int i = 0; i < times; i++) {
      try {
        assertThat(kernel.symbol("s" + random.nextInt(ENTRIES), Object.class)).isPresent();
      } catch (LinkException e) {
        assertThat(e.getMessage()).containsAnyOf("[InitCallValueClosed]", "[InitCallMadeTooLate]");
      }
    }
  }

  private void checkEvents() {
    List<Integer> closed = numbersAfter("closed ");
    assertThat(closed)
        .as("%s", said)
        .isNotEmpty()
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(numbersAfter("made "));
    for (int i = 0; i < closed.size(); i++) {
      assertThat(Collections.disjoint(closed.subList(0, i), uses.get(closed.get(i))))
          .as("%d is closed before %s in %s", closed.get(i), uses.get(closed.get(i)), said)
          .isTrue();
    }
  }

  private List<Integer> numbersAfter(String prefix) {
    return said.stream()
        .filter(event -> event.startsWith(prefix))
        .map(event -> Integer.valueOf(event.substring(prefix.length())))
        .toList();
  }

  /** Each entry imports one earlier entry, and one that is no initcall also looks one up. */
  private String program(Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < ENTRIES; i++) {
      boolean isInitcall = i == 0 || (i < ENTRIES / 3 && random.nextBoolean());
      boolean isCloseable = i == 0 || random.nextInt(4) > 0;
      uses.add(new HashSet<>());
      String imported = i == 0 ? "" : ", @Symbol(\"s%d\") Object o".formatted(use(i, random));
      String lookUp =
          isInitcall ? "" : "k.symbol(\"s%d\", Object.class).get();".formatted(use(i, random));
      text.append(
          """
          %s @ExportSymbol("s%d") class C%2$d %s {
            C%2$d(Kernel k%s) throws Exception { Thread.sleep(%d); %s %s }
            public void close() throws Exception { say("closed %2$d"); Thread.sleep(%5$d); } }"""
              .formatted(
                  isInitcall ? "@InitCall" : "",
                  i,
                  isCloseable ? "implements AutoCloseable" : "",
                  imported,
                  random.nextInt(2),
                  lookUp,
                  isCloseable ? "say(\"made " + i + "\");" : ""));
    }
    return text
        + """
        @InitCall(level = 7) class Last {
          void init() {}
          @ExitCall static void stop(Kernel k) { k.symbol("s%d", Object.class).get(); } }"""
            .formatted(ENTRIES - 1);
  }

  private int use(int user, Random random) {
    int used = random.nextInt(user);
    uses.get(user).add(used);
    uses.get(user).addAll(uses.get(used));
    return used;
  }
}
