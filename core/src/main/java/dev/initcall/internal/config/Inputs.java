package dev.initcall.internal.config;

import dev.initcall.internal.message.InputMessage;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.List;

/** Checks and reads the small values that a program hands to the API or sets as properties. */
public final class Inputs {
  private Inputs() {}

  public static List<String> qualifiedNames(String method, String[] names) {
    for (String name : names) {
      if (!Names.isQualifiedName(name)) {
        throw new IllegalArgumentException(InputMessage.NOT_A_NAME.format(method, name));
      }
    }
    return List.of(names);
  }

  public static Duration timeout(Duration timeout) {
    if (timeout.isZero() || timeout.isNegative()) {
      throw new IllegalArgumentException(InputMessage.BAD_TIMEOUT.format(timeout));
    }
    return timeout;
  }

  public static Duration timeout(String text) {
    try {
      return timeout(Duration.parse("PT" + text.strip() + "S"));
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(InputMessage.BAD_TIMEOUT.format('"' + text + '"'), e);
    }
  }

  public static String configSymbol(String symbol) {
    if (!Names.isConfigSymbol(symbol)) {
      String withoutValue = symbol.replaceFirst("(?s)[=:\\s].*", "...");
      throw new IllegalArgumentException(InputMessage.NOT_A_SETTING.format(withoutValue));
    }
    return symbol;
  }

  /** Returns whether a text starts with a single or typographic quote, which quotes nothing. */
  public static boolean startsWithOtherQuote(String text) {
    return !text.isEmpty() && "'‘’‚“”„«".indexOf(text.charAt(0)) >= 0;
  }

  /** Returns whether a value runs on into another setting, as in {@code h2;CONFIG_AUDIT=y}. */
  public static boolean holdsSecondSetting(String value) {
    return value.contains(Names.PREFIX) && value.matches("(?s).*[\\s,;|]CONFIG_\\w+=.*");
  }
}
