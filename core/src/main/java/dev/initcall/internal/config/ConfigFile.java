package dev.initcall.internal.config;

import static dev.initcall.internal.config.Names.PREFIX;

import dev.initcall.LinkException;
import dev.initcall.internal.config.ConfigValue.Form;
import dev.initcall.internal.message.InputMessage;
import dev.initcall.internal.message.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the lines of one {@code .config} file. It takes what Linux's {@code confdata.c} takes, and
 * goes on after a faulty line as that does. The last line for a symbol wins.
 */
public final class ConfigFile {
  private static final String COLOUR_CODE = "\033[";

  private final String source;
  private final List<String> warnings;
  private final Map<String, ConfigValue> values = new LinkedHashMap<>();
  private String line = "";
  private int lineNumber;
  private @Nullable String firstFault;
  private boolean sawPrefix;

  /** Reads a file for a build, which refuses a faulty line. */
  public static Map<String, ConfigValue> read(Path file) {
    return new ConfigFile(file.toString(), TextFile.read(file), new ArrayList<>())
        .faultlessValues();
  }

  /** Reads a file for a start. As in Linux, a faulty line adds a warning and stops nothing. */
  public static Map<String, ConfigValue> read(Path file, List<String> warnings) {
    return parse(file.toString(), TextFile.read(file, warnings), warnings);
  }

  /** Parses a text for a start, and refuses it only if no line looks like a setting. */
  public static Map<String, ConfigValue> parse(String source, String text, List<String> warnings) {
    ConfigFile file = new ConfigFile(source, text, warnings);
    return file.values.isEmpty() && !file.sawPrefix ? file.faultlessValues() : file.values;
  }

  private ConfigFile(String source, String text, List<String> warnings) {
    this.source = source;
    this.warnings = warnings;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String raw = lines.next();
      line = TextFile.trim(raw);
      lineNumber++;
      if (line.startsWith("#")) {
        parseComment();
      } else if (raw.contains(COLOUR_CODE) && !raw.contains("\"")) {
        report(InputMessage.COLOUR_CODES);
      } else if (!line.isEmpty()) {
        parseSetting();
      }
    }
  }

  /** Returns the values, or throws for the first line that could not be read as it stands. */
  private Map<String, ConfigValue> faultlessValues() {
    if (firstFault != null) {
      throw new LinkException(firstFault);
    }
    return values;
  }

  /** Reads {@code # CONFIG_X is not set}, which may have a comment of its own. */
  private void parseComment() {
    int second = line.indexOf('#', 1);
    String comment =
        TextFile.withPlainSpaces(line.substring(1, second < 0 ? line.length() : second)).strip();
    int space = comment.indexOf(' ');
    if (space < 0 || !isSymbol(comment.substring(0, space))) {
      return;
    }
    String rest = comment.substring(space).replace(" ", "").toLowerCase(Locale.ROOT);
    if (rest.equals("isnotset")) {
      put(comment.substring(0, space), "n", Form.UNQUOTED_IN_FILE);
    } else if (rest.startsWith("isnotset") && comment.startsWith(PREFIX)) {
      // Releases of Linux disagree on whether this is a setting or a remark.
      warn(InputMessage.CONFIG_AFTER_UNSET);
    }
  }

  private void parseSetting() {
    sawPrefix |= line.startsWith(PREFIX);
    int equals = line.indexOf('=');
    if (equals < 0) {
      report(InputMessage.CONFIG_LINE);
      return;
    }
    String text = TextFile.trim(line.substring(equals + 1));
    boolean isQuoted = text.startsWith("\"");
    String value = isQuoted ? string(text) : unquoted(text);
    if (value != null) {
      String symbol = TextFile.trim(line.substring(0, equals));
      put(symbol, value, isQuoted ? Form.QUOTED_IN_FILE : Form.UNQUOTED_IN_FILE);
    }
  }

  private void put(String symbol, String value, Form form) {
    if (!isSymbol(symbol)) {
      report(InputMessage.CONFIG_NAME);
    } else if (symbol.regionMatches(true, 0, PREFIX, 0, PREFIX.length())
        && !symbol.startsWith(PREFIX)) {
      // Linux has symbols in mixed case, so only the prefix is known to be in capitals.
      report(InputMessage.CONFIG_CASE);
    } else {
      if (TextFile.hasUndecodedBytes(value)) {
        report(InputMessage.NOT_UTF8);
      }
      values.put(symbol, new ConfigValue(value, place(), form));
    }
  }

  /** Other users of Kconfig name symbols after packages, as in {@code CONFIG_PACKAGE_kmod-usb}. */
  private static boolean isSymbol(String text) {
    return Names.isConfigSymbol(
        text.startsWith(PREFIX)
            ? text.replace('-', '_').replace('+', '_').replace('.', '_').replace('/', '_')
            : text);
  }

  /** Returns the string without quotes and escapes. Linux drops what follows the closing quote. */
  private @Nullable String string(String text) {
    StringBuilder value = new StringBuilder();
    int end = 1;
    for (; end < text.length() && text.charAt(end) != '"'; end++) {
      boolean isEscape = text.charAt(end) == '\\' && end + 1 < text.length();
      value.append(text.charAt(isEscape ? ++end : end));
    }
    if (end >= text.length()) {
      report(InputMessage.CONFIG_OPEN_STRING);
      return null;
    }
    String rest = TextFile.trim(text.substring(end + 1));
    if (!rest.isEmpty() && !rest.startsWith("#")) {
      report(InputMessage.CONFIG_AFTER_STRING);
    }
    return value.toString();
  }

  /** Returns the text as written, less its comment. */
  private @Nullable String unquoted(String text) {
    if (Inputs.startsWithOtherQuote(text)) {
      report(InputMessage.CONFIG_QUOTES);
      return null;
    }
    int comment = TextFile.withPlainSpaces(text).indexOf(" #");
    int hash = text.indexOf('#');
    // Other text may have a '#' of its own, as a colour or "1#2" has.
    boolean endsSwitch =
        hash > 0
            && Character.isLetter(text.charAt(0))
            && ConfigValue.asSwitch(text.substring(0, hash)) != null;
    int end = endsSwitch ? hash : comment;
    String value = end < 0 ? text : TextFile.trim(text.substring(0, end));
    if (Inputs.holdsSecondSetting(value)) {
      warn(InputMessage.CONFIG_TWO_SETTINGS);
    }
    return value;
  }

  private void report(InputMessage fault) {
    warn(fault);
    firstFault = firstFault == null ? warnings.get(warnings.size() - 1) : firstFault;
  }

  /**
   * Adds a warning that names the line's symbol. It does not show the rest of the line, which may
   * be secret.
   */
  private void warn(InputMessage doubt) {
    int end = 0;
    while (end < line.length() && Names.isConfigSymbol(line.substring(end, end + 1))) {
      end++;
    }
    boolean isNamed = line.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
    String symbol = isNamed ? " (" + Message.excerpt(line.substring(0, end)) + ")" : "";
    warnings.add(doubt.format(place()) + symbol);
  }

  private String place() {
    return source.concat(":").concat(Integer.toString(lineNumber));
  }
}
