package dev.initcall.tool.inspect;

import dev.initcall.tool.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What {@code map} shows. */
record SectionMap(List<Section> sections, List<String> problems) implements Listing {
  /** One section, with its entries in order. */
  record Section(String name, List<Line> entries) {}

  /**
   * One entry.
   *
   * @param off why the configuration switched it off, or null if it is on
   * @param movedAfter the initcall that it waits for, if that moved it behind later entries
   */
  record Line(
      String name,
      String jar,
      List<String> attributes,
      @Nullable String off,
      @Nullable String movedAfter) {}

  /** Returns the text. It has no columns or numbers, so a new entry changes only one line. */
  @Override
  public String text() {
    StringJoiner text = new StringJoiner("\n");
    for (Section section : sections) {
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
}
