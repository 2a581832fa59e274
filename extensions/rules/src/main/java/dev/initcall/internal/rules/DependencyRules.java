package dev.initcall.internal.rules;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.Cycles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the link errors that show within one compilation: cycles, and dependencies that contradict
 * the order of the levels.
 */
public final class DependencyRules {
  private final BiConsumer<Row, String> errors;
  private final Map<String, List<Row>> byEntryOrClassName = new HashMap<>();
  private final Map<String, List<String>> waitsFor = new LinkedHashMap<>();

  private DependencyRules(BiConsumer<Row, String> errors) {
    this.errors = errors;
  }

  /** Hands each error to {@code errors}, with the row of the initcall that should change. */
  public static void check(List<Row> rows, BiConsumer<Row, String> errors) {
    new DependencyRules(errors).check(rows);
  }

  private void check(List<Row> rows) {
    Map<String, Row> initcalls = new LinkedHashMap<>();
    for (Row row : rows) {
      if (row.isInitcall() && initcalls.putIfAbsent(row.name(), row) == null) {
        waitsFor.put(row.name(), new ArrayList<>());
        for (String name : new TreeSet<>(List.of(row.name(), row.owner()))) {
          byEntryOrClassName.computeIfAbsent(name, key -> new ArrayList<>()).add(row);
        }
      }
    }
    for (Row row : initcalls.values()) {
      for (String name :
          Stream.concat(row.after().stream(), row.needs().stream()).distinct().toList()) {
        // Where needs names another class, its level was checked when the entry was read.
        if (!row.needs().contains(name) || name.equals(row.owner())) {
          reportIfAll(row, name, other -> other.slot() > row.slot(), CompileMessage.LATER_LEVEL);
        }
        targets(row, name).forEach(other -> addWait(row, other));
      }
      for (String name : row.before()) {
        reportIfAll(row, name, other -> other.slot() < row.slot(), CompileMessage.EARLIER_LEVEL);
        targets(row, name).forEach(other -> addWait(other, row));
      }
    }
    for (List<String> cycle : Cycles.in(waitsFor)) {
      errors.accept(
          Objects.requireNonNull(initcalls.get(cycle.get(0))),
          CompileMessage.CYCLE.format(Cycles.describe(cycle, waitsFor)));
    }
  }

  /** Reports a name whose initcalls are all in a level that the row cannot be ordered against. */
  private void reportIfAll(
      Row row, String name, Predicate<Row> isInWrongLevel, CompileMessage message) {
    List<Row> targets = targets(row, name);
    if (!targets.isEmpty() && targets.stream().allMatch(isInWrongLevel)) {
      String level = Sections.levelName(targets.get(0).section());
      errors.accept(row, message.format(Sections.levelName(row.section()), name, level));
    }
  }

  /**
   * Records that one initcall waits for another, if they share a level. No others can form a cycle.
   */
  private void addWait(Row second, Row first) {
    if (first.slot() == second.slot()) {
      Objects.requireNonNull(waitsFor.get(second.name())).add(first.name());
    }
  }

  /**
   * Returns the initcalls that a name in a dependency stands for. The name of the row's own class
   * stands for the other initcalls of that class, if it has any.
   */
  private List<Row> targets(Row row, String name) {
    List<Row> named =
        byEntryOrClassName.getOrDefault(
            name, byEntryOrClassName.getOrDefault(name.replace('$', '.'), List.of()));
    return named.size() < 2
        ? named
        : named.stream().filter(each -> !each.name().equals(row.name())).toList();
  }
}
