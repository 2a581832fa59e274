package dev.initcall.internal.link;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.message.InputMessage;
import dev.initcall.internal.message.LinkMessage;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Decides which rows their conditions switch off. */
public final class Switches {
  private Switches() {}

  /** Returns why a condition switches the row off, or null if it is on. */
  public static @Nullable String decide(
      Table table, Row row, Settings settings, List<String> problems, List<String> warnings) {
    String reason = null;
    StringJoiner atBuildTime = new StringJoiner(" and ");
    for (Condition condition : row.conditions()) {
      String value = settings.config().get(condition.symbol());
      String guess =
          value == null || condition.canJudge(value)
              ? null
              : ConfigFile.firstLetterWarning(condition.symbol(), value);
      if (guess != null) {
        if (!warnings.contains(guess)) {
          warnings.add(guess);
        }
      } else if (!condition.canJudge(value)) {
        problems.add(
            InputMessage.NOT_A_SWITCH.format(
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
    if (reason == null && row.isLeftOutOfBuild()) {
      reason = "it was left out at build time, when " + atBuildTime;
      warnings.add(LinkMessage.LEFT_OUT_OF_BUILD.format(table.describe(row), reason));
    }
    return reason;
  }
}
