package dev.initcall.tool.inspect;

import dev.initcall.tool.text.Printable;
import java.util.ArrayList;
import java.util.List;

/** What {@code nm} shows. */
record SymbolList(List<Mention> symbols, List<String> problems) implements Listing {
  /** One definition or use, with the letter of {@code nm} and the type that it has or asks for. */
  record Mention(
      char letter, String symbol, String entry, String jar, String type, List<String> notes) {}

  @Override
  public String text() {
    StringBuilder text = new StringBuilder();
    for (Mention mention : symbols) {
      List<String> words =
          new ArrayList<>(List.of(mention.symbol(), mention.entry(), mention.jar()));
      words.addAll(mention.notes());
      text.append(Printable.of(mention.letter() + " " + String.join("  ", words))).append('\n');
    }
    return text.toString();
  }
}
