package dev.initcall.internal.config;

import dev.initcall.internal.message.BadInputException;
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
  public static List<String> split(String line) throws BadInputException {
    if (line.length() > MAX_BYTES || line.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
      throw new BadInputException(
          "the command line is longer than the limit of 1 MiB; pass the name of a file instead");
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
      throw new BadInputException(
          "the command line has no closing quote; add one to the word at column "
              + (start + 1)
              + ": "
              + BadInputException.excerpt(line.substring(start)));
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

  /** A word's name, spelt so that {@code -} and {@code _} are the same. */
  public static String name(String word) {
    int equals = word.indexOf('=');
    return (equals < 0 ? word : word.substring(0, equals)).replace('-', '_');
  }

  /** Null for a bare name. */
  public static @Nullable String value(String word) {
    int equals = word.indexOf('=');
    return equals < 0 ? null : word.substring(equals + 1);
  }

  /** The value as a handler of the given type takes it. */
  public static Object parse(String type, @Nullable String value) throws BadInputException {
    return switch (type) {
      case "boolean" -> parseBoolean(value);
      case "int" -> parseNumber(value, Integer.SIZE).intValue();
      case "long" -> parseNumber(value, Long.SIZE).longValue();
      default -> value == null ? "" : value;
    };
  }

  public static boolean parseBoolean(@Nullable String value) throws BadInputException {
    return switch (value == null ? "y" : value.toLowerCase(Locale.ROOT)) {
      case "y", "1", "on", "true" -> true;
      case "n", "0", "off", "false" -> false;
      default -> throw new BadInputException("not a boolean; write y/n, 1/0, on/off or true/false");
    };
  }

  private static BigInteger parseNumber(@Nullable String value, int bits) throws BadInputException {
    String text = value == null ? "" : value.toLowerCase(Locale.ROOT);
    if (text.length() > LONGEST_NUMBER || !text.matches("[-+]?([0-9]+|0x[0-9a-f]+)")) {
      throw new BadInputException("not a number; write a whole one, as in 42, -7 or 0x2a");
    }
    BigInteger number = new BigInteger(text.replace("0x", ""), text.contains("0x") ? 16 : 10);
    if (number.bitLength() >= bits) {
      throw new BadInputException(
          "out of range; write a number that fits " + bits + " signed bits");
    }
    return number;
  }
}
