package dev.initcall.link;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.format.Condition;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Decides the conditions of a row against the configuration at start. */
final class Switches {
  private Switches() {}

  /** Why the row is switched off, or null if it is on. Faults go into the image. */
  static @Nullable String offReason(Row row, Map<String, String> config, Image image) {
    String reason = null;
    StringJoiner atBuildTime = new StringJoiner(" and ");
    for (String text : row.texts(TableFormat.IF)) {
      Condition condition = Condition.decode(text);
      String value = config.get(condition.symbol());
      if (value != null && !ConfigFile.isSwitch(value)) {
        image.problems.add(notASwitch(row, condition, value));
      }
      if (reason == null && !condition.holds(value)) {
        reason = condition.reason();
      }
      if (!condition.holds(null)) {
        atBuildTime.add(condition.reason());
      }
    }
    if (reason == null && row.has(TableFormat.OMITTED)) {
      reason = "it was left out at build time, when " + atBuildTime;
      image.warnings.add(row + " is switched on, but " + reason + "; rebuild it with that changed");
    }
    return reason;
  }

  private static String notASwitch(Row row, Condition condition, String value) {
    return row
        + " depends on "
        + condition.symbol()
        + ", whose value is not y, m or n; set it to one of those instead of "
        + (value.isEmpty() ? "nothing" : value);
  }
}
