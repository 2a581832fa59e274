package dev.initcall.processor.write;

import java.util.HexFormat;
import java.util.StringJoiner;

/**
 * Spells text for generated source, which is kept to ASCII so that every encoding reads it alike.
 */
final class JavaText {
  private JavaText() {}

  static String literal(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter == '"' || letter == '\\') {
        literal.append('\\').append(letter);
      } else if (letter < ' ') {
        // A Unicode escape of a line break would end the line, so these are written in octal.
        literal.append("\\0").append(letter / 8).append(letter % 8);
      } else {
        literal.append(letter);
      }
    }
    return literal.append('"').toString();
  }

  static String arrayOf(String[] texts) {
    StringJoiner array = new StringJoiner(", ", "{", "}");
    for (String text : texts) {
      array.add(literal(text));
    }
    return array.toString();
  }

  static String toAscii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    char[] letters = source.toCharArray();
    int copied = 0;
    for (int i = 0; i < letters.length; i++) {
      if (letters[i] > '~') {
        ascii
            .append(letters, copied, i - copied)
            .append("\\u")
            .append(HexFormat.of().toHexDigits(letters[i]));
        copied = i + 1;
      }
    }
    return ascii.append(letters, copied, letters.length - copied).toString();
  }
}
