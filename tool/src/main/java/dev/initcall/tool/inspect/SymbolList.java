package dev.initcall.tool.inspect;

import dev.initcall.tool.text.Printable;
import java.util.List;

/** What {@code nm} shows: each definition and each use of a symbol, sorted by symbol. */
public record SymbolList(List<Mention> mentions, Verdict verdict) {
  /** One definition or use. It has the letter of {@code nm}, and only a use has a type. */
  public record Mention(
      char letter, String symbol, String entry, String jar, String note, String importedType) {
    public String text() {
      return Printable.of(letter + " " + symbol + "  " + entry + "  " + jar + note);
    }
  }
}
