package dev.initcall.internal.check;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compares two rows of one entry, which were made at different times. */
final class RowComparison {
  /** The attributes that depend on the build's configuration, or on the libraries it saw. */
  private static final Set<String> OF_THE_BUILD = Set.of(Cells.OMITTED, Cells.IS, Cells.VERSION);

  private RowComparison() {}

  /**
   * Returns whether the rows come from the same annotations. That covers their section, their kind
   * and every attribute but those in {@link #OF_THE_BUILD}, in any order.
   */
  static boolean haveSameAttributes(Row one, Row other) {
    return attributes(one).equals(attributes(other));
  }

  /** Returns whether the rows ask for the same symbols, as the same types, in the same order. */
  static boolean haveSameParameters(Row one, Row other) {
    return parameters(one).equals(parameters(other));
  }

  private static Set<String> attributes(Row row) {
    Set<String> attributes = new HashSet<>(Set.of(row.encode()[Cells.SECTION]));
    texts(row).stream().takeWhile(text -> !startsParameter(text)).forEach(attributes::add);
    return attributes;
  }

  private static List<String> parameters(Row row) {
    return texts(row).stream().dropWhile(text -> !startsParameter(text)).toList();
  }

  /** Returns the cells from the kind on, each with the class name that follows it. */
  private static List<String> texts(Row row) {
    List<String> texts = new ArrayList<>();
    String[] cells = row.encode();
    for (int i = Cells.KIND; i < cells.length; i++) {
      String text = cells[i];
      String keyword = text.split(" ", 2)[0];
      if (keyword.equals(Cells.IF) || keyword.equals(Cells.IF_VALUE)) {
        // The build's configuration may have replaced the symbol's default, which comes last.
        text = text.substring(0, text.lastIndexOf(' '));
      } else if (i + 1 < cells.length && !cells[i + 1].startsWith(":")) {
        text += " " + cells[++i];
      }
      if (!OF_THE_BUILD.contains(keyword)) {
        texts.add(text);
      }
    }
    return texts;
  }

  private static boolean startsParameter(String text) {
    return text.equals(Cells.KERNEL) || text.startsWith(Cells.IMPORT + " ");
  }
}
