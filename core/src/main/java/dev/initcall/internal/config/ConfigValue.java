package dev.initcall.internal.config;

import dev.initcall.internal.message.InputMessage;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The value of a configuration symbol, and what it means. A message may show the place but never
 * the text, which may be a secret. Maps of settings hold each value {@linkplain #encode encoded}.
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

  /** The reverse of {@link #encode}. Any other string is taken as the text itself. */
  public static ConfigValue decode(String encoded) {
    String[] parts = encoded.split("\0", 3);
    return parts.length < 3
        ? new ConfigValue(encoded, "the configuration", Form.SET)
        : new ConfigValue(parts[2], parts[1], Form.valueOf(parts[0]));
  }

  /** Returns the value as one string, in which an unquoted Y, M or N is a small letter. */
  public String encode() {
    boolean isLetter = form != Form.QUOTED_IN_FILE && text.length() == 1;
    String spelt = isLetter && asSwitch(text) != null ? text.toLowerCase(Locale.ROOT) : text;
    return String.join("\0", form.name(), place, spelt);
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
