package dev.initcall.internal.link;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.InputMessage;
import dev.initcall.internal.message.LinkMessage;
import dev.initcall.internal.message.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Decides which rows their conditions switch off, and finds misspelt configuration. */
public final class Switches {
  private Switches() {}

  /** Returns why a condition switches the row off, or null if it is on. */
  public static @Nullable String decide(
      Table table,
      Row row,
      Map<String, ConfigValue> config,
      List<String> problems,
      List<String> warnings) {
    String reason = null;
    StringJoiner atBuildTime = new StringJoiner(" and ");
    for (Condition condition : row.conditions()) {
      ConfigValue value = config.get(condition.symbol());
      if (value != null && !condition.canBeDecidedBy(value)) {

        String guess = value.firstLetterWarning(condition.symbol());
        if (guess == null) {
          problems.add(
              InputMessage.NOT_A_SWITCH.format(
                  table.describe(row), condition.symbol(), value.place()));
        } else if (!warnings.contains(guess)) {
          warnings.add(guess);
        }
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
    if (reason == null && row.isLeftOutOfBuild()) {
      reason = "it was left out at build time, when " + atBuildTime;
      warnings.add(LinkMessage.LEFT_OUT_OF_BUILD.format(table.describe(row), reason));
    }
    return reason;
  }

  /**
   * Warns of each value that no condition accepts, and of each name that nearly matches a tested
   * one. Names in files are passed over, since a file from Kconfig has thousands of similar ones.
   */
  static void warnOfMisspellings(
      List<Table> tables, LinkMap earlier, Map<String, ConfigValue> config, List<String> warnings) {
    Map<String, List<Condition>> tested = new HashMap<>();
    addConditions(tables, tested);
    Set<String> own = new HashSet<>(tested.keySet());
    if (own.isEmpty()) {
      return;
    }
    // A module's setting is right if the host or an earlier module accepts it.
    addConditions(earlier.tables(), tested);
    Set<String> notSet = new HashSet<>(own);
    List<String> untested = new ArrayList<>();
    for (Map.Entry<String, ConfigValue> setting : new TreeMap<>(config).entrySet()) {
      String symbol = setting.getKey();
      List<Condition> conditions = tested.get(symbol);
      if (conditions != null && own.contains(symbol)) {
        warnIfUnaccepted(symbol, setting.getValue(), conditions, warnings);
      }
      if (setting.getValue().form() == ConfigValue.Form.SET) {
        notSet.remove(symbol);
        if (conditions == null) {
          untested.add(symbol);
        }
      }
    }
    for (String symbol : untested) {
      String meant = notSet.isEmpty() ? null : new Spelling(notSet).nearMiss(symbol);
      if (meant != null) {
        warnings.add(LinkMessage.UNTESTED_SETTING.format(symbol, Spelling.suggesting(meant)));
      }
    }
  }

  private static void addConditions(
      Collection<Table> tables, Map<String, List<Condition>> bySymbol) {
    for (Table table : tables) {
      for (Row row : table.rows()) {
        for (Condition condition : row.conditions()) {
          if (!condition.isClass()) {
            NameIndex.add(bySymbol, condition.symbol(), condition);
          }
        }
      }
    }
  }

  private static void warnIfUnaccepted(
      String symbol, ConfigValue value, List<Condition> conditions, List<String> warnings) {
    Set<String> accepted = new TreeSet<>();
    for (Condition condition : conditions) {
      // A test for being on refuses a wrong value by itself, and a negation takes any value.
      if (condition.value() == null || condition.negated() || condition.holds(value)) {
        return;
      }
      accepted.add(condition.value());
    }

    if (!value.text().isEmpty() && !"n".equals(ConfigValue.asSwitch(value.text()))) {
      warnings.add(
          InputMessage.UNACCEPTED_VALUE.format(value.place(), symbol, String.join(", ", accepted)));
    }
  }
}
