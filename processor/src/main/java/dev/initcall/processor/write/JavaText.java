package dev.initcall.processor.write;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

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

  static String arrayOf(List<String> texts) {
    return texts.stream().map(JavaText::literal).collect(Collectors.joining(", ", "{", "}"));
  }

  static String toAscii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char letter = source.charAt(i);
      if (letter > '~') {
        ascii.append("\\u").append(HexFormat.of().toHexDigits(letter));
      } else {
        ascii.append(letter);
      }
    }
    return ascii.toString();
  }
}
