package dev.initcall.tool.inspect;

import com.google.gson.GsonBuilder;
import dev.initcall.tool.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What {@code map} shows. The nested records name their components as the JSON does. */
public record SectionMap(List<Listing> sections, Verdict verdict) {
  /** One section, with its entries in order. */
  public record Listing(String name, List<Line> entries) {}

  /**
   * One entry.
   *
   * @param off why the configuration switched it off
   * @param movedAfter the initcall that it waits for, if that moved it behind later entries
   */
  public record Line(
      String name,
      String jar,
      List<String> attributes,
      @Nullable String off,
      @Nullable String movedAfter) {}

  /** Returns the text. It has no columns or numbers, so a new entry changes only one line. */
  public String text() {
    StringJoiner text = new StringJoiner("\n");
    for (Listing section : sections) {
      StringBuilder block = new StringBuilder(Printable.of(section.name())).append('\n');
      for (Line line : section.entries()) {
        List<String> words = new ArrayList<>(List.of(line.name(), line.jar()));
        words.addAll(line.attributes());
        if (line.off() != null) {
          words.add("off: " + line.off());
        }
        if (line.movedAfter() != null) {
          words.add("moved after " + line.movedAfter());
        }
        block.append("  ").append(Printable.of(String.join("  ", words))).append('\n');
      }
      text.add(block);
    }
    return text.toString();
  }

  public String json() {
    return toJson(new Json(sections, verdict.errors()));
  }

  static String toJson(Record document) {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(document)
        + "\n";
  }

  /** Writes the JSON if the file's name ends in {@code .json}, and else the text. */
  public void write(Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Files.writeString(file, file.toString().endsWith(".json") ? json() : text());
  }

  record Json(List<Listing> sections, List<String> problems) {}
}
