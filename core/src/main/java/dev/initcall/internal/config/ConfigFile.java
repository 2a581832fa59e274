package dev.initcall.internal.config;

import dev.initcall.internal.message.BadInputException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Parses Linux's {@code .config} format. Values keep their spelling, quotes included, because the
 * string {@code "y"} is not the switch {@code y}.
 */
public final class ConfigFile {
  private static final String PREFIX = "CONFIG_";

  private final String source;
  private final Map<String, String> values = new LinkedHashMap<>();
  private String line = "";
  private int lineNumber;

  private ConfigFile(String source) {
    this.source = source;
  }

  public static Map<String, String> read(Path file) throws BadInputException {
    return parse(file.toString(), TextFile.read(file));
  }

  /** The value of each symbol that the text sets; the last line for a symbol wins. */
  public static Map<String, String> parse(String source, String text) throws BadInputException {
    ConfigFile parser = new ConfigFile(source);
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      parser.parseLine(lines.next().strip());
    }
    return parser.values;
  }

  /** Whether a condition can test the value. */
  public static boolean isSwitch(String value) {
    return isOn(value) || value.equals("n");
  }

  public static boolean isOn(String value) {
    return value.equals("y") || value.equals("m");
  }

  /** The value as a program wants it: a string loses its quotes and escapes. */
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

  /** How a file would spell a value that a program gives as plain text. */
  public static String spelling(String text) {
    String lowerCase = text.toLowerCase(Locale.ROOT);
    if (isSwitch(lowerCase)) {
      return lowerCase;
    }
    return isNumber(text) ? text : '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  private void parseLine(String text) throws BadInputException {
    line = text;
    lineNumber++;
    if (line.startsWith("#")) {
      parseComment();
    } else if (!line.isEmpty()) {
      int equals = line.indexOf('=');
      if (equals < 0) {
        throw error("no '=' in this line; write CONFIG_NAME=value, or start a comment with '#'");
      }
      put(line.substring(0, equals).strip(), value(line.substring(equals + 1).strip()));
    }
  }

  private void parseComment() throws BadInputException {
    String comment = withPlainSpaces(line.substring(1)).strip();
    int space = comment.indexOf(' ');
    if (space > 0
        && comment.substring(space).replace(" ", "").equalsIgnoreCase("isnotset")
        && Names.isConfigSymbol(comment.substring(0, space))) {
      put(comment.substring(0, space), "n");
    }
  }

  /** Other lines refuse a pasted no-break space; here it would turn a setting into a remark. */
  private static String withPlainSpaces(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      char letter = letters[i];
      if (Character.isSpaceChar(letter)
          || Character.isISOControl(letter)
          || Character.getType(letter) == Character.FORMAT) {
        letters[i] = ' ';
      }
    }
    return new String(letters);
  }

  private void put(String symbol, String value) throws BadInputException {
    if (!Names.isConfigSymbol(symbol)) {
      throw error("a symbol's name is ASCII letters, digits and '_'; correct the name");
    }
    // Linux has symbols in mixed case, so case cannot be folded; but this one is surely a slip.
    if (symbol.regionMatches(true, 0, PREFIX, 0, PREFIX.length()) && !symbol.startsWith(PREFIX)) {
      throw error("letter case matters in a symbol's name; write " + PREFIX + " in capitals");
    }
    values.put(symbol, value);
  }

  private String value(String value) throws BadInputException {
    String lowerCase = value.toLowerCase(Locale.ROOT);
    if (isSwitch(lowerCase)) {
      return lowerCase;
    }
    if (value.startsWith("\"")) {
      checkString(value);
    } else if (!value.isEmpty() && !isNumber(value)) {
      throw error("the value is not y, m, n, a number or a string; put text in double quotes");
    }
    return value;
  }

  private void checkString(String value) throws BadInputException {
    int end = 1;
    while (end < value.length() && value.charAt(end) != '"') {
      end += value.charAt(end) == '\\' ? 2 : 1;
    }
    if (end >= value.length()) {
      throw error("the string has no closing quote; add one");
    }
    if (end < value.length() - 1) {
      throw error("text follows the closing quote; remove it, or write an inner quote as \\\"");
    }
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

  private BadInputException error(String problem) {
    return BadInputException.at(source, lineNumber, line, problem);
  }
}
