package dev.initcall.tool.inspect;

import dev.initcall.tool.text.Printable;
import java.util.ArrayList;
import java.util.List;

/** What {@code nm} shows. The nested records name their components as the JSON does. */
public record SymbolList(List<Mention> mentions, Verdict verdict) {
  /** One definition or use, with the letter of {@code nm} and the type that it has or asks for. */
  public record Mention(
      char letter, String symbol, String entry, String jar, String type, List<String> notes) {
    boolean isUse() {
      return letter == 'U' || letter == 'w';
    }
  }

  public String text() {
    StringBuilder text = new StringBuilder();
    for (Mention mention : mentions) {
      List<String> words =
          new ArrayList<>(List.of(mention.symbol(), mention.entry(), mention.jar()));
      words.addAll(mention.notes());
      text.append(Printable.of(mention.letter() + " " + String.join("  ", words))).append('\n');
    }
    return text.toString();
  }

  public String json() {
    return SectionMap.toJson(new Json(mentions, verdict.errors()));
  }

  record Json(List<Mention> symbols, List<String> problems) {}
}
