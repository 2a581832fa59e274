package dev.initcall.internal.config;

import dev.initcall.internal.message.InputMessage;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The syntax of boot parameters: words as Linux's {@code next_arg} splits them, and values. */
public final class CommandLine {
  private static final int MAX_BYTES = 1 << 20;
  private static final int LONGEST_NUMBER = 100;

  private CommandLine() {}

  /** Splits at white space outside double quotes. There are no escapes. */
  public static List<String> split(String line) {
    if (line.length() > MAX_BYTES || line.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
      throw InputMessage.COMMAND_LINE_TOO_LONG.refusal();
    }
    List<String> words = new ArrayList<>();
    int start = 0;
    boolean quoted = false;
    for (int i = 0; i <= line.length(); i++) {
      if (i < line.length() && line.charAt(i) == '"') {
        quoted = !quoted;
      } else if (!quoted && (i == line.length() || Character.isWhitespace(line.charAt(i)))) {
        if (i > start) {
          words.add(unquote(line.substring(start, i)));
        }
        start = i + 1;
      }
    }
    if (quoted) {
      throw InputMessage.COMMAND_LINE_QUOTE.refusal(start + 1);
    }
    return words;
  }

  /** Drops the quotes around a whole word or a whole value; others are part of the text. */
  private static String unquote(String word) {
    int open = word.startsWith("\"") ? 0 : word.indexOf('=') + 1;
    boolean enclosed = word.startsWith("\"", open) && word.endsWith("\"");
    return enclosed && open < word.length() - 1
        ? word.substring(0, open) + word.substring(open + 1, word.length() - 1)
        : word;
  }

  /** Returns a word's name, with {@code _} for each {@code -}, since the two mean the same. */
  public static String name(String word) {
    int equals = word.indexOf('=');
    return (equals < 0 ? word : word.substring(0, equals)).replace('-', '_');
  }

  /** Returns the text after the first {@code =}, or null if the word has none. */
  public static @Nullable String value(String word) {
    int equals = word.indexOf('=');
    return equals < 0 ? null : word.substring(equals + 1);
  }

  /** Converts a word's value to the type that its handler takes. */
  public static Object parse(String type, @Nullable String value) {
    return switch (type) {
      case "boolean" -> parseBoolean(value);
      case "int" -> parseNumber(value, Integer.SIZE).intValue();
      case "long" -> parseNumber(value, Long.SIZE).longValue();
      default -> value == null ? "" : value;
    };
  }

  public static boolean parseBoolean(@Nullable String value) {
    String meaning = value == null ? "y" : ConfigValue.asSwitch(value);
    if (meaning == null || meaning.equals("m")) {
      throw InputMessage.NOT_A_BOOLEAN.refusal();
    }
    return meaning.equals("y");
  }

  private static BigInteger parseNumber(@Nullable String value, int bits) {
    String text = value == null ? "" : value.toLowerCase(Locale.ROOT);
    if (text.length() > LONGEST_NUMBER || !text.matches("[-+]?([0-9]+|0x[0-9a-f]+)")) {
      throw InputMessage.NOT_A_NUMBER.refusal();
    }
    BigInteger number = new BigInteger(text.replace("0x", ""), text.contains("0x") ? 16 : 10);
    if (number.bitLength() >= bits) {
      throw InputMessage.NUMBER_RANGE.refusal(bits);
    }
    return number;
  }
}
