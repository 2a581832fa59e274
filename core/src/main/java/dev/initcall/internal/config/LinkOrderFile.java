package dev.initcall.internal.config;

import dev.initcall.internal.message.InputMessage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Parses a link order: one package or class name a line, and {@code #} comments. */
public final class LinkOrderFile {
  private LinkOrderFile() {}

  public static List<String> read(Path file, List<String> warnings) {
    return parse(file.toString(), TextFile.read(file, warnings));
  }

  public static List<String> parse(String source, String text) {
    List<String> names = new ArrayList<>();
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      number++;
      int comment = line.indexOf('#');
      String name = TextFile.trim(comment < 0 ? line : line.substring(0, comment));
      if (Names.isQualifiedName(name)) {
        names.add(name);
      } else if (!name.isEmpty()) {
        InputMessage fault =
            TextFile.hasUndecodedBytes(name) ? InputMessage.NOT_UTF8 : InputMessage.ORDER_LINE;
        // The line is not shown, since this may be a file of secrets that was named by mistake.
        throw fault.refusal(source + ":" + number);
      }
    }
    return names;
  }
}
