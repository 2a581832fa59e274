package dev.initcall.link;

import dev.initcall.table.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds the names in a link order that rank nothing. A plugin may be absent, so most are fine. */
public final class UnmatchedOrder {
  private final List<String> absent = new ArrayList<>();
  private final List<String> misspelt = new ArrayList<>();

  public UnmatchedOrder(List<String> order, List<Row> rows) {
    Set<String> known = new HashSet<>();
    Map<String, String> byLowerCase = new HashMap<>();
    for (Row row : rows) {
      for (String owner : List.of(row.owner(), row.compiledOwner())) {
        int end = owner.length();
        while (end > 0 && known.add(owner.substring(0, end))) {
          byLowerCase.put(loosely(owner.substring(0, end)), owner.substring(0, end));
          end = owner.lastIndexOf('.', end - 1);
        }
      }
    }
    for (String name : order) {
      if (!known.contains(name)) {
        String meant = byLowerCase.get(loosely(name));
        String warning = "the link order names " + name + ", which matches no entry";
        if (meant == null) {
          absent.add(warning + "; correct or remove it");
        } else {
          misspelt.add(warning + "; letter case and dots matter, so write " + meant);
        }
      }
    }
  }

  /** Warnings for names that resemble nothing. */
  public List<String> absent() {
    return absent;
  }

  /** Warnings for names that would match but for their letter case, or a {@code $} for a dot. */
  public List<String> misspelt() {
    return misspelt;
  }

  private static String loosely(String name) {
    return name.toLowerCase(Locale.ROOT).replace('$', '.');
  }
}
