package dev.initcall.internal.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Compares two rows of one entry, which were made at different times. */
public final class RowComparison {
  /** The attributes that depend on the build's configuration, or on the libraries it saw. */
  private static final Set<String> OF_THE_BUILD = Set.of(Cells.OMITTED, Cells.IS, Cells.VERSION);

  private RowComparison() {}

  /**
   * Returns whether the rows come from the same annotations. That covers their section, their kind
   * and every attribute but those of the build, in any order.
   */
  public static boolean haveSameAttributes(Row one, Row other) {
    return one.encode()[Cells.SECTION].equals(other.encode()[Cells.SECTION])
        && attributes(one).equals(attributes(other));
  }

  /** Returns whether the rows ask for the same symbols, as the same types, in the same order. */
  public static boolean haveSameParameters(Row one, Row other) {
    return withoutVersions(one).equals(withoutVersions(other));
  }

  private static Set<String> attributes(Row row) {
    Set<String> attributes = new HashSet<>();
    String[] cells = row.encode();
    for (int i = Cells.KIND; i < row.attributesEnd; i++) {
      String text = cells[i];
      String keyword = text.split(" ", 2)[0];
      if (keyword.equals(Cells.IF) || keyword.equals(Cells.IF_VALUE)) {
        // The build's configuration may have replaced the symbol's default, which comes last.
        text = text.substring(0, text.lastIndexOf(' '));
      } else if (row.takesClassName(i)) {
        text += " " + cells[++i];
      }
      if (!OF_THE_BUILD.contains(keyword)) {
        attributes.add(text);
      }
    }
    return attributes;
  }

  private static List<Parameter> withoutVersions(Row row) {
    return row.parameters().stream()
        .map(
            each ->
                new Parameter(
                    each.symbol(),
                    each.isSymbolNamedByType(),
                    each.type(),
                    each.isWeak(),
                    each.namespace(),
                    List.of()))
        .toList();
  }
}
