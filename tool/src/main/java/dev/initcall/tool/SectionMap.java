package dev.initcall.tool;

import dev.initcall.link.Entry;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import dev.initcall.tool.text.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What {@code map} shows. The names of the components are those of the JSON. */
record SectionMap(List<Listed> sections, List<String> problems) {
  record Listed(String name, List<Line> entries) {}

  /**
   * One entry.
   *
   * @param off why configuration switched it off
   * @param movedAfter the initcall that it had to wait for, if that cost it its place
   */
  record Line(
      String name,
      String jar,
      List<String> attributes,
      @Nullable String off,
      @Nullable String movedAfter) {}

  static SectionMap of(Application.Linked linked) {
    List<Listed> sections = new ArrayList<>();
    for (List<Entry> level : linked.plan().levels()) {
      sections.add(new Listed(level.get(0).row().section(), initcalls(level)));
    }
    for (String name : new TreeSet<>(linked.image().sectionNames())) {
      sections.add(
          new Listed(
              name,
              linked.image().section(name).stream()
                  .filter(entry -> !entry.row().is(TableFormat.DECLARATION))
                  .map(entry -> line(entry, null))
                  .toList()));
    }
    return new SectionMap(sections, linked.plan().problems());
  }

  /** Nothing is aligned or numbered, so a new entry changes one line of a committed map. */
  String text() {
    StringJoiner text = new StringJoiner("\n");
    for (Listed section : sections) {
      StringBuilder block = new StringBuilder(Printable.of(section.name())).append('\n');
      for (Line line : section.entries()) {
        List<String> words = new ArrayList<>(List.of(line.name(), line.jar()));
        words.addAll(line.attributes());
        if (line.off() != null) {
          words.add("off: " + line.off());
        }
        if (line.movedAfter() != null) {
          words.add("moved after " + line.movedAfter());
        }
        block.append("  ").append(Printable.of(String.join("  ", words))).append('\n');
      }
      text.add(block);
    }
    return text.toString();
  }

  private static List<Line> initcalls(List<Entry> level) {
    List<Line> lines = new ArrayList<>();
    Map<Entry, Integer> positions = new HashMap<>();
    Entry furthest = level.get(0);
    for (Entry initcall : level) {
      boolean overtaken = initcall.compareTo(furthest) < 0;
      furthest = overtaken ? furthest : initcall;
      Optional<Entry> lastAwaited =
          initcall.waitsFor().stream()
              .filter(positions::containsKey)
              .max(Comparator.comparing(each -> positions.getOrDefault(each, 0)));
      lines.add(line(initcall, overtaken ? lastAwaited.map(Entry::name).orElse(null) : null));
      positions.put(initcall, positions.size());
    }
    return lines;
  }

  private static Line line(Entry entry, @Nullable String movedAfter) {
    Row row = entry.row();
    List<String> attributes = new ArrayList<>();
    row.texts(TableFormat.NAME).forEach(name -> attributes.add("name=" + name));
    row.texts(TableFormat.KEY).forEach(key -> attributes.add("key=" + key));
    for (String flag : List.of(TableFormat.CRITICAL, TableFormat.PARALLEL, TableFormat.EARLY)) {
      if (row.has(flag)) {
        attributes.add(flag.substring(1));
      }
    }
    return new Line(row.name(), Application.jarOf(row), attributes, entry.offReason(), movedAfter);
  }
}
