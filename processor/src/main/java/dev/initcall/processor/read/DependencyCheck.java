package dev.initcall.processor.read;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.Cycles;
import dev.initcall.processor.model.Row;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the link errors that show within one compilation: cycles, and waits for a later level. */
public final class DependencyCheck {
  private final Round round;
  private final Reporter reporter;
  private final Map<String, Row> byEntryName = new LinkedHashMap<>();
  private final Map<String, List<Row>> byAnyName = new HashMap<>();

  private DependencyCheck(Round round, Reporter reporter) {
    this.round = round;
    this.reporter = reporter;
  }

  public static void report(List<Row> rows, Round round, Reporter reporter) {
    for (Row row : rows) {
      List<String> cells = row.attributes();
      if (cells.contains(TableFormat.AFTER) || cells.contains(TableFormat.NEEDS)) {
        new DependencyCheck(round, reporter).check(rows);
        return;
      }
    }
  }

  private void check(List<Row> rows) {
    for (Row row : rows) {
      if (row.slot() != Sections.NO_SLOT && byEntryName.putIfAbsent(row.name(), row) == null) {
        byAnyName.computeIfAbsent(row.name(), name -> new ArrayList<>()).add(row);
        if (!row.member().isEmpty()) {
          byAnyName
              .computeIfAbsent(row.owner().canonicalName(), name -> new ArrayList<>())
              .add(row);
        }
      }
    }
    Map<String, List<String>> waitsFor = new LinkedHashMap<>();
    byEntryName.forEach((name, row) -> waitsFor.put(name, targetsInLevel(row)));
    for (List<String> cycle : Cycles.in(waitsFor)) {
      Row first = byEntryName.get(cycle.get(0));
      if (first != null) {
        error(first, Message.CYCLE.format(Cycles.describe(cycle, waitsFor)));
      }
    }
  }

  private List<String> targetsInLevel(Row row) {
    List<String> inLevel = new ArrayList<>();
    for (String keyword : List.of(TableFormat.AFTER, TableFormat.NEEDS)) {
      for (String name : row.classNames(keyword)) {
        List<Row> targets = targets(row, name);
        targets.stream()
            .filter(target -> target.slot() == row.slot())
            .forEach(target -> inLevel.add(target.name()));
        // Where needs names another class, the level was checked as the entry was read.
        if ((keyword.equals(TableFormat.AFTER) || name.equals(row.owner().canonicalName()))
            && !targets.isEmpty()
            && targets.stream().allMatch(target -> target.slot() > row.slot())) {
          String later = Sections.levelName(targets.get(0).section());
          error(row, Message.LATER_LEVEL.format(Sections.levelName(row.section()), name, later));
        }
      }
    }
    return inLevel;
  }

  /** Naming one's own class means its other initcalls, if it has any. */
  private List<Row> targets(Row row, String name) {
    List<Row> named =
        byAnyName.getOrDefault(name, byAnyName.getOrDefault(name.replace('$', '.'), List.of()));
    String own = row.name();
    return named.size() < 2
        ? named
        : named.stream().filter(target -> !target.name().equals(own)).toList();
  }

  private void error(Row row, String text) {
    TypeElement owner = round.find(row.owner().canonicalName()).orElseThrow();
    Element place = owner;
    for (Element method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      if (method.getSimpleName().contentEquals(row.member())
          && Marks.on(method).has(AnnotationNames.INIT_CALL)) {
        place = method;
      }
    }
    reporter.errorAt(place, text);
  }
}
