package dev.initcall.internal.config;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.internal.message.InputMessage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads Linux's {@code .config} format, and says what its values mean. A value keeps its spelling,
 * quotes included, because the string {@code "y"} is not the switch {@code y}.
 */
public final class ConfigFile {
  private ConfigFile() {}

  /** Reads a file for a build, which refuses a faulty line. */
  public static Map<String, String> read(Path file) throws BadInputException {
    return parse(file.toString(), TextFile.read(file));
  }

  /** Reads a file for a start. As in Linux, a faulty line adds a warning and stops nothing. */
  public static Map<String, String> read(Path file, List<String> warnings)
      throws BadInputException {
    return parse(file.toString(), TextFile.read(file, warnings), warnings);
  }

  /** Takes the text of a file for a start. */
  public static Map<String, String> parse(String source, String text, List<String> warnings)
      throws BadInputException {
    ConfigParser parser = new ConfigParser(source, warnings);
    Map<String, String> values = parser.parse(text);
    if (parser.sawOnlyForeignLines()) {
      parser.refuseFaultyLine();
    }
    return values;
  }

  /** Returns the value of each symbol that the text sets, and refuses a faulty line. */
  public static Map<String, String> parse(String source, String text) throws BadInputException {
    ConfigParser parser = new ConfigParser(source, new ArrayList<>());
    Map<String, String> values = parser.parse(text);
    parser.refuseFaultyLine();
    return values;
  }

  /** Returns whether the value is a word for on or off, so that a condition can test it. */
  public static boolean isSwitch(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "y", "m", "n", "yes", "no", "true", "false" -> true;
      default -> false;
    };
  }

  /**
   * Returns the warning for testing a bare word such as {@code manual}, which Linux takes for a
   * switch by its first letter. Returns null for a value that cannot be tested at all.
   */
  public static @Nullable String firstLetterWarning(String symbol, String value) {
    return isOn(value) || value.startsWith("n")
        ? InputMessage.CONFIG_FIRST_LETTER.format(
            symbol, BadInputException.excerpt(value), isOn(value) ? "on" : "off")
        : null;
  }

  /** Returns whether the value is on. Linux looks only at the first letter of a switch. */
  public static boolean isOn(String value) {
    return value.startsWith("y")
        || value.startsWith("m")
        || value.equalsIgnoreCase("yes")
        || value.equalsIgnoreCase("true");
  }

  /** Returns the value as a program wants it: a string loses its quotes and escapes. */
  public static String text(String value) {
    if (!value.startsWith("\"")) {
      return value;
    }
    StringBuilder text = new StringBuilder();
    for (int i = 1; i < value.length() - 1; i++) {
      text.append(value.charAt(value.charAt(i) == '\\' ? ++i : i));
    }
    return text.toString();
  }

  /** Returns how a file would spell a value that a program gives as plain text. */
  public static String spelling(String text) {
    String lowerCase = text.toLowerCase(Locale.ROOT);
    return switch (lowerCase) {
      case "y", "m", "n" -> lowerCase;
      case "true", "false" -> text;
      default ->
          isNumber(text) ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    };
  }

  private static boolean isNumber(String value) {
    String digits = value.startsWith("-") ? value.substring(1) : value;
    boolean prefixed = digits.regionMatches(true, 0, "0x", 0, 2);
    digits = prefixed ? digits.substring(2) : digits;
    // Kconfig also writes hex without its prefix; a leading digit tells that from a word.
    for (int i = 0; i < digits.length(); i++) {
      char digit = digits.charAt(i);
      if (digit > 'f' || Character.digit(digit, prefixed || i > 0 ? 16 : 10) < 0) {
        return false;
      }
    }
    return !digits.isEmpty();
  }
}
