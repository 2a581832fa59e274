package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Decides which rows the settings switch off. */
public final class Switches {
  private Switches() {}

  /** Returns why a condition switches the row off, or null if it is on. */
  public static @Nullable String decide(
      Table table, Row row, Settings settings, List<String> problems, List<String> warnings) {
    String reason = null;
    StringJoiner atBuildTime = new StringJoiner(" and ");
    for (Condition condition : row.conditions()) {
      String value = settings.config().get(condition.symbol());
      if (!condition.canJudge(value)) {
        problems.add(
            LinkMessage.NOT_A_SWITCH.format(
                table.describe(row),
                condition.symbol(),
                value == null || value.isEmpty() ? "nothing" : value));
      }
      boolean holds =
          condition.isClass()
              ? TypeNames.exists(condition.symbol(), table.loader()) != condition.negated()
              : condition.holds(value);
      if (reason == null && !holds) {
        reason = condition.reason();
      }
      if (!condition.isClass() && !condition.holds(null)) {
        atBuildTime.add(condition.reason());
      }
    }
    if (reason == null && row.isOmitted()) {
      reason = "it was left out at build time, when " + atBuildTime;
      warnings.add(LinkMessage.LEFT_OUT_OF_BUILD.format(table.describe(row), reason));
    }
    return reason;
  }

  /** Returns the substituted symbol that a row exports, or null. */
  static @Nullable String substituted(Table table, Row row, Settings settings) {
    if (!row.section().equals(Sections.SYMBOLS)) {
      return null;
    }
    String symbol =
        row.isNamedByType() ? TypeNames.current(table, row, row.givenName()) : row.givenName();
    return settings.substituted().contains(symbol) ? symbol : null;
  }

  /** Returns why each export of a substituted symbol is off, and its initcall too, by identity. */
  static Map<String, String> bySubstitution(List<Table> tables, Settings settings) {
    Map<String, String> reasons = new HashMap<>();
    for (Table table : tables) {
      for (Row row : table.rows()) {
        String symbol = substituted(table, row, settings);
        // An export that is off anyway would not have exported the symbol.
        if (symbol != null
            && decide(table, row, settings, new ArrayList<>(), new ArrayList<>()) == null) {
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
}
