package dev.initcall.benchmark;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Prints tables that can go into the manual as they are. */
final class Markdown {
  private Markdown() {}

  static void heading(List<String> cells) {
    row(cells);
    row(Collections.nCopies(cells.size(), "---"));
  }

  static void row(List<String> cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  static String whole(double value) {
    return String.format(Locale.ROOT, "%,.0f", value);
  }

  static String ratio(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }
}
