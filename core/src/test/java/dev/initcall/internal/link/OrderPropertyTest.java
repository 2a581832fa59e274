package dev.initcall.internal.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.spi.EntryTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares the link step with the rules of order, spelt out here as slowly as they read. */
class OrderPropertyTest {
  private static final List<String> LEVELS =
      List.of("early", "0", "0s", "5", "5s", "rootfs", "6", "6s", "9", "10", "99s");
  private static final List<String> PACKAGES = List.of("a", "a.b", "a.bc", "ab", "z");
  private static final List<String> CLASSES = List.of("A", "A.In", "AB", "B", "a_");

  private record Call(
      String owner, int position, int level, List<String> after, List<String> needs) {
    String name() {
      return owner + (position == 0 ? "" : ".m" + (20 - position));
    }

    String[] row() {
      List<String> cells = new ArrayList<>();
      cells.add(":.initcall" + LEVELS.get(level) + ".init");
      cells.add(owner);
      cells.add(String.format(Locale.ROOT, ":%s %06d", owner, position));
      cells.add(position == 0 ? ":class" : ":method m" + (20 - position));
      after.forEach(name -> cells.addAll(List.of(":after", name)));
      needs.forEach(name -> cells.addAll(List.of(":needs", name)));
      return cells.toArray(new String[0]);
    }
  }

  @Test
  void theOrderObeysEveryRuleHoweverTheInputIsShuffled() {
    int linked = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed);
      List<Call> calls = randomCalls(random);
      List<String> linkOrder = new ArrayList<>(PACKAGES);
      calls.stream().limit(3).forEach(call -> linkOrder.add(call.owner));
      Collections.shuffle(linkOrder, random);
      List<String> order = linkOrder.subList(0, random.nextInt(linkOrder.size()));
      List<String> expected = byTheRules(calls, order);
      linked += expected == null ? 0 : 1;

      for (int shuffle = 0; shuffle < 3; shuffle++) {
        List<Call> input = new ArrayList<>(calls);
        input.add(pick(calls, random));
        Collections.shuffle(input, random);
        Image plan = plan(input, order);
        assertThat(plan.problems().isEmpty()).as("seed %d links", seed).isEqualTo(expected != null);
        if (expected != null) {
          assertThat(names(plan)).as("seed %d", seed).isEqualTo(expected);
        }
      }
    }
    assertThat(linked).as("programs that link, against those that do not").isBetween(400, 1400);
  }

  @Test
  void aChainOfAHundredThousandNeedsNoDeepStackEvenAsACycle() {
    List<Call> chain = new ArrayList<>();
    for (int i = 0; i < 100_000; i++) {
      chain.add(new Call("p.C" + i, 0, 6, List.of("p.C" + (i + 1)), List.of()));
    }
    assertThat(names(plan(chain, List.of())))
        .isEqualTo(IntStream.range(0, 100_000).mapToObj(i -> "p.C" + (99_999 - i)).toList());

    chain.add(new Call("p.C100000", 0, 6, List.of("p.C0"), List.of()));
    assertThat(plan(chain, List.of()).problems())
        .singleElement()
        .asString()
        .contains("dependency cycle", "and 99951 more");
  }

  @Test
  void onlyWellFormedNamesAreLevels() {
    assertThat(LEVELS.stream().map(name -> Sections.slot(".initcall" + name + ".init")))
        .isSorted()
        .doesNotHaveDuplicates()
        .doesNotContain(Sections.NO_SLOT);
    for (String name : List.of("", "s", "06", "100", "-1", "6ss", "earlys", "x", "4294967302")) {
      assertThat(Sections.isBuiltIn(".initcall" + name + ".init")).as(name).isFalse();
    }
  }

  /** Null if the program must not link. */
  private static List<String> byTheRules(List<Call> calls, List<String> linkOrder) {
    List<Call> waiting = new ArrayList<>(calls);
    waiting.sort(
        Comparator.comparingInt(Call::level)
            .thenComparingInt(call -> rank(call, linkOrder))
            .thenComparing(Call::owner)
            .thenComparingInt(Call::position));
    List<String> order = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Call next =
          waiting.stream()
              .filter(call -> call.level == waiting.get(0).level && isReady(call, calls, waiting))
              .findFirst()
              .orElse(null);
      if (next == null) {
        return null;
      }
      waiting.remove(next);
      order.add(next.name());
    }
    return order;
  }

  private static boolean isReady(Call call, List<Call> all, List<Call> waiting) {
    List<String> names = new ArrayList<>(call.after);
    names.addAll(call.needs);
    for (String name : names) {
      List<Call> targets = new ArrayList<>(all);
      targets.removeIf(other -> !other.owner.equals(name) && !other.name().equals(name));
      if (targets.size() > 1) {
        targets.remove(call);
      }
      List<Call> inReach = targets.stream().filter(other -> other.level <= call.level).toList();
      if (inReach.isEmpty() ? !targets.isEmpty() : !Collections.disjoint(inReach, waiting)) {
        return false;
      }
    }
    return true;
  }

  private static int rank(Call call, List<String> linkOrder) {
    return linkOrder.stream()
        .filter(name -> (call.owner + ".").startsWith(name + "."))
        .max(Comparator.comparingInt(String::length))
        .map(linkOrder::indexOf)
        .orElse(Integer.MAX_VALUE);
  }

  private static List<Call> randomCalls(Random random) {
    List<Integer> levels = random.ints(1 + random.nextInt(4), 0, LEVELS.size()).boxed().toList();
    List<Call> calls = new ArrayList<>();
    for (int i = 2 + random.nextInt(25); i > 0; i--) {
      String owner = pick(PACKAGES, random) + "." + pick(CLASSES, random);
      Call call =
          new Call(
              owner,
              random.nextInt(12),
              pick(levels, random),
              new ArrayList<>(),
              new ArrayList<>());
      if (calls.stream().noneMatch(other -> other.name().equals(call.name()))) {
        calls.add(call);
      }
    }
    for (int i = random.nextInt(calls.size() + 1); i > 0; i--) {
      Call from = pick(calls, random);
      Call to = pick(calls, random);
      if (to.level <= from.level || random.nextInt(10) == 0) {
        switch (random.nextInt(4)) {
          case 0 -> from.needs.add(to.owner);
          case 1 -> from.after.add(to.owner);
          case 2 -> from.after.add(to.name());
          default -> from.after.add("absent.Class");
        }
      }
    }
    return calls;
  }

  private static Image plan(List<Call> calls, List<String> linkOrder) {
    EntryTable table =
        new EntryTable(TableFormat.VERSION) {
          @Override
          public String[][] rows() {
            return calls.stream().map(Call::row).toArray(String[][]::new);
          }
        };
    Discovery found = new Discovery(OrderPropertyTest.class.getClassLoader());
    found.tables().add(new Table(table, "a.jar", null));
    Settings settings =
        new Settings(
            Set.of(), Set.of(), linkOrder, Map.of(), Map.of(), Set.of(), List.of(), Set.of(),
            Set.of());
    return Linker.link(found, settings, LinkMap.EMPTY, null);
  }

  private static List<String> names(Image plan) {
    return plan.levels().stream().flatMap(List::stream).map(Entry::name).toList();
  }

  private static <T> T pick(List<T> list, Random random) {
    return list.get(random.nextInt(list.size()));
  }
}
