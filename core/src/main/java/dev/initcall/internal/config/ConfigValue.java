package dev.initcall.internal.config;

import dev.initcall.internal.message.InputMessage;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The value of a configuration symbol, and what it means. A message may show the place but never
 * the text, which may be a secret.
 *
 * @param text the value without quotes and escapes
 * @param place the file and line, property, variable or method that gave it
 */
public record ConfigValue(String text, String place, Form form) {
  /** How a value was written. */
  public enum Form {
    UNQUOTED_IN_FILE,
    QUOTED_IN_FILE,
    SET
  }

  /** The value of a symbol that nothing sets, as in Kconfig. */
  public static final ConfigValue NOT_SET = new ConfigValue("n", "the default", Form.SET);

  /** Turns an unquoted Y, M or N into a small letter. */
  public ConfigValue {
    if (form != Form.QUOTED_IN_FILE && text.length() == 1 && asSwitch(text) != null) {
      text = text.toLowerCase(Locale.ROOT);
    }
  }

  /** Returns y, m or n for a word that means one of them, in any letter case, or else null. */
  public static @Nullable String asSwitch(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "y", "yes", "true", "on", "1" -> "y";
      case "n", "no", "false", "off", "0" -> "n";
      case "m" -> "m";
      default -> null;
    };
  }

  public boolean isSwitch() {
    return asSwitch(text) != null;
  }

  public boolean isOn() {
    return isSwitch()
        ? !"n".equals(asSwitch(text))
        : countsByFirstLetter() && !text.startsWith("n");
  }

  /** Returns the warning for a word that counts by its first letter, or null for other values. */
  public @Nullable String firstLetterWarning(String symbol) {
    return countsByFirstLetter()
        ? InputMessage.CONFIG_FIRST_LETTER.format(place, symbol, isOn() ? "on" : "off")
        : null;
  }

  /** Linux reads only the first letter of a switch in a file, and existing files rely on that. */
  private boolean countsByFirstLetter() {
    return form == Form.UNQUOTED_IN_FILE
        && !isSwitch()
        && (text.startsWith("y") || text.startsWith("m") || text.startsWith("n"));
  }
}
