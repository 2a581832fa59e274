package dev.initcall.internal.rules;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.message.Cycles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Finds the link errors that show within one compilation: cycles, and waits for a later level. */
public final class DependencyRules {
  private final BiConsumer<Row, String> errors;
  private final Map<String, Row> byEntryName = new LinkedHashMap<>();
  private final Map<String, List<Row>> byEntryOrClassName = new HashMap<>();

  private DependencyRules(BiConsumer<Row, String> errors) {
    this.errors = errors;
  }

  /** Hands each error to {@code errors}, with the row of the initcall that should change. */
  public static void check(List<Row> rows, BiConsumer<Row, String> errors) {
    if (rows.stream()
        .anyMatch(
            row -> !row.after().isEmpty() || !row.needs().isEmpty() || !row.before().isEmpty())) {
      new DependencyRules(errors).check(rows);
    }
  }

  private void check(List<Row> rows) {
    for (Row row : rows) {
      if (slot(row) != Sections.NO_SLOT && byEntryName.putIfAbsent(row.name(), row) == null) {
        for (String name : new TreeSet<>(List.of(row.name(), row.owner()))) {
          byEntryOrClassName.computeIfAbsent(name, key -> new ArrayList<>()).add(row);
        }
      }
    }
    Map<String, List<String>> waitsFor = new LinkedHashMap<>();
    byEntryName.forEach((name, row) -> waitsFor.put(name, awaitedInLevel(row)));
    byEntryName.values().forEach(row -> addWaitersOf(row, waitsFor));
    for (List<String> cycle : Cycles.in(waitsFor)) {
      errors.accept(
          Objects.requireNonNull(byEntryName.get(cycle.get(0))),
          CompileMessage.CYCLE.format(Cycles.describe(cycle, waitsFor)));
    }
  }

  private List<String> awaitedInLevel(Row row) {
    List<String> awaited = new ArrayList<>();
    for (String name :
        Stream.concat(row.after().stream(), row.needs().stream()).distinct().toList()) {
      List<Row> targets = targets(row, name);
      targets.stream()
          .filter(each -> slot(each) == slot(row))
          .forEach(each -> awaited.add(each.name()));
      // Where needs names another class, its level was checked when the entry was read.
      if ((!row.needs().contains(name) || name.equals(row.owner()))
          && !targets.isEmpty()
          && targets.stream().allMatch(each -> slot(each) > slot(row))) {
        String later = Sections.levelName(targets.get(0).section());
        errors.accept(
            row, CompileMessage.LATER_LEVEL.format(Sections.levelName(row.section()), name, later));
      }
    }
    return awaited;
  }

  private void addWaitersOf(Row row, Map<String, List<String>> waitsFor) {
    for (String name : row.before()) {
      List<Row> targets = targets(row, name);
      targets.stream()
          .filter(each -> slot(each) == slot(row))
          .forEach(each -> Objects.requireNonNull(waitsFor.get(each.name())).add(row.name()));
      if (!targets.isEmpty() && targets.stream().allMatch(each -> slot(each) < slot(row))) {
        String earlier = Sections.levelName(targets.get(0).section());
        errors.accept(
            row,
            CompileMessage.EARLIER_LEVEL.format(Sections.levelName(row.section()), name, earlier));
      }
    }
  }

  /** An initcall that names its own class means the other initcalls of it, if there are any. */
  private List<Row> targets(Row row, String name) {
    List<Row> named =
        byEntryOrClassName.getOrDefault(
            name, byEntryOrClassName.getOrDefault(name.replace('$', '.'), List.of()));
    return named.size() < 2
        ? named
        : named.stream().filter(each -> !each.name().equals(row.name())).toList();
  }

  private static int slot(Row row) {
    return Sections.slot(row.section());
  }
}
