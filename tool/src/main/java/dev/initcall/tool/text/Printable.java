package dev.initcall.tool.text;

import java.util.regex.Pattern;

/** Keeps a user's text on one line, and out of the control of a terminal or an XML parser. */
public final class Printable {
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private Printable() {}

  public static String of(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
  }
}
