package dev.initcall.internal.message;

import dev.initcall.LinkException;
import java.util.Locale;

/**
 * One kind of problem. Its text names the place, the cause and the fix, and starts with a tag that
 * users can search the manual for. The tag comes from the constant's name, so renaming a constant
 * changes what users see.
 */
public interface Message {
  int LONGEST_QUOTE = 80;

  /** Returns the name of the enum constant. */
  String name();

  /** Returns the text, with {@link String#format}'s placeholders. */
  String template();

  /** Returns the tag: {@code [InitCallNotStatic]} for the constant {@code NOT_STATIC}. */
  default String tag() {
    StringBuilder tag = new StringBuilder("[InitCall");
    for (String word : name().split("_", -1)) {
      tag.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
    }
    return tag.append(']').toString();
  }

  /** Returns the tag and the text, with the placeholders filled in. */
  default String format(Object... arguments) {
    return tag() + " " + String.format(Locale.ROOT, template(), arguments);
  }

  /** Returns this message as an exception. */
  default LinkException refusal(Object... arguments) {
    return new LinkException(format(arguments));
  }

  /** Returns the start of a text that may be megabytes long, to quote in a message. */
  static String excerpt(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }
}
