package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the rows that {@code Kernel.Builder.substitute} switches off. */
final class Substitutions {
  private Substitutions() {}

  /** Maps the identity of each substituted export, and of its initcall, to why it is off. */
  static Map<String, String> offReasons(List<Table> tables, Settings settings) {
    Map<String, String> reasons = new HashMap<>();
    for (Table table : tables) {
      for (Row row : table.rows()) {
        String symbol = exportedBy(table, row);
        // An export that is off anyway would not have exported the symbol.
        if (symbol != null
            && settings.substituted().contains(symbol)
            && Switches.decide(table, row, settings.config(), new ArrayList<>(), new ArrayList<>())
                == null) {
          String reason = "its symbol \"" + symbol + "\" is substituted";
          reasons.put(Linker.identity(row), reason);
          if (row.isProduced()) {
            reasons.put(row.name(), reason);
          }
        }
      }
    }
    return reasons;
  }

  /** Returns a warning for each substituted symbol that no row exports or imports. */
  static List<String> unmatched(List<Table> tables, Settings settings) {
    Set<String> unmatched = new TreeSet<>(settings.substituted());
    for (Table table : tables) {
      for (Row row : table.rows()) {
        String symbol = exportedBy(table, row);
        if (symbol != null) {
          unmatched.remove(symbol);
        }
        for (Parameter parameter : row.parameters()) {
          unmatched.remove(parameter.symbol());
        }
      }
    }
    return unmatched.stream()
        .map(symbol -> LinkMessage.UNMATCHED_NAME.format("substitute", symbol))
        .toList();
  }

  private static @Nullable String exportedBy(Table table, Row row) {
    if (!row.section().equals(Sections.SYMBOLS)) {
      return null;
    }
    return row.isSymbolNamedByType()
        ? TypeNames.current(table, row, row.givenName())
        : row.givenName();
  }
}
