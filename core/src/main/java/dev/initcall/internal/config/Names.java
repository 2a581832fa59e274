package dev.initcall.internal.config;

import java.util.ArrayList;
import java.util.List;

/** Decides which texts may name a class, a configuration symbol or a boot parameter. */
public final class Names {
  static final String PREFIX = "CONFIG_";

  private Names() {}

  /** Returns whether the text is Java identifiers joined by dots. */
  public static boolean isQualifiedName(String text) {
    for (String segment : text.split("\\.", -1)) {
      if (segment.isEmpty() || !Character.isJavaIdentifierStart(segment.codePointAt(0))) {
        return false;
      }
      for (int i = 0; i < segment.length(); i = segment.offsetByCodePoints(i, 1)) {
        int letter = segment.codePointAt(i);
        if (!Character.isJavaIdentifierPart(letter) || Character.isIdentifierIgnorable(letter)) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Returns the binary names that a class with this canonical name may have, the least nested
   * first.
   */
  public static List<String> binaryNames(String canonicalName) {
    List<String> names = new ArrayList<>(List.of(canonicalName));
    StringBuilder name = new StringBuilder(canonicalName);
    for (int dot = name.lastIndexOf("."); dot >= 0; dot = name.lastIndexOf(".")) {
      name.setCharAt(dot, '$');
      names.add(name.toString());
    }
    return names;
  }

  /** Returns whether the text is ASCII letters, digits and underscores, as Kconfig demands. */
  public static boolean isConfigSymbol(String text) {
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter > 'z' || !(letter == '_' || Character.isLetterOrDigit(letter))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Returns whether a word of a command line could ever have this name. */
  public static boolean isParameterName(String text) {
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter == '=' || letter == '"' || Character.isWhitespace(letter)) {
        return false;
      }
    }
    return !text.isEmpty() && !text.startsWith("-");
  }
}
