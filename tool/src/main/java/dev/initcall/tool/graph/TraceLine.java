package dev.initcall.tool.graph;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a log that reads like the start or the end of an initcall.
 *
 * @param before the text in front of the message, with the timestamp if there is one
 * @param words the matched message, for the figures that follow the name
 */
record TraceLine(String before, String name, Style style, Matcher words) {
  private static final String FUNCTION =
      "(?<name>[^\\s+]{1,1000}+)(?<offset>\\+0x\\p{XDigit}++/0x\\p{XDigit}++)?+"
          + "(?:\\h++(?<module>\\[[^]\\s]++]))?+\\h++";

  // Linux's lines for suspend and for PCI fixups look alike, but go on after the thread's number.
  private static final Pattern CALLING =
      Pattern.compile("calling\\h++" + FUNCTION + "@\\h++(?<thread>\\d++)(?!,|\\h++for\\h)");
  private static final Pattern RETURNED =
      Pattern.compile(
          "initcall\\h++"
              + FUNCTION
              + "returned\\h++(?<code>-?\\d{1,10})\\h++after\\h++(?<time>\\d{1,12})\\h++"
              + "(?<unit>[um])secs");
  private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}++");

  /**
   * What tells the trace from other lines that use its words, such as those of a PCI fixup.
   *
   * @param label the word directly before the message, such as a device's name; empty if there is
   *     none, or only a timestamp or the system log's label for the kernel
   * @param hasAddress whether the function is written as Linux writes it
   */
  record Style(String label, boolean hasAddress) {
    static final Style LINUX = new Style("", true);
  }

  static @Nullable TraceLine calling(String line) {
    return find(CALLING, line);
  }

  static @Nullable TraceLine returned(String line) {
    return find(RETURNED, line);
  }

  String thread() {
    return words.group("thread");
  }

  int code() {
    return (int) Long.parseLong(words.group("code"));
  }

  long micros() {
    return Long.parseLong(words.group("time")) * (words.group("unit").equals("m") ? 1000 : 1);
  }

  private static @Nullable TraceLine find(Pattern message, String line) {
    Matcher words = message.matcher(line);
    if (!words.find()) {
      return null;
    }
    String before = line.substring(0, words.start());
    String name = words.group("name");
    boolean hasAddress = words.group("offset") != null || ADDRESS.matcher(name).matches();
    String module = words.group("module") == null ? "" : " " + words.group("module");
    return new TraceLine(before, name + module, new Style(label(before), hasAddress), words);
  }

  private static String label(String before) {
    String text = before.stripTrailing();
    String word = text.substring(text.lastIndexOf(' ') + 1);
    boolean isLabel =
        word.endsWith(":")
            ? !word.equals("kernel:") && !word.equals(":")
            : !word.isEmpty() && Character.isLetter(word.charAt(word.length() - 1));
    return isLabel ? word : "";
  }
}
