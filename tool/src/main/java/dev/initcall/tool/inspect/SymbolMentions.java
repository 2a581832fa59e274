package dev.initcall.tool.inspect;

import static dev.initcall.tool.inspect.SectionListings.jarOf;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.tool.inspect.SymbolList.Mention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Makes the lines of {@code nm}. */
final class SymbolMentions {
  private SymbolMentions() {}

  /** Returns the definitions and then the uses of each symbol, sorted by symbol. */
  static List<Mention> of(LinkMap map, Settings settings) {
    List<Mention> mentions = new ArrayList<>();
    for (Entry entry : map.section(Sections.SYMBOLS)) {
      if (!entry.row().isDeclaration()) {
        mentions.add(definition(entry, new SymbolTable(map, settings)));
      }
    }
    // An importer is bound to what is there when it starts, whatever later modules define.
    LinkMap started = LinkMap.EMPTY;
    for (Image image : map.images()) {
      started = started.with(image);
      for (Entry importer : image.entries()) {
        for (Parameter wanted : importer.row().parameters()) {
          if (importer.isPresent() && !wanted.isKernel()) {
            mentions.add(reference(importer, wanted, new SymbolTable(started, settings)));
          }
        }
      }
    }
    // A class in several sections has its constructor's imports in each of its rows.
    return mentions.stream().distinct().sorted(Comparator.comparing(Mention::symbol)).toList();
  }

  private static Mention definition(Entry entry, SymbolTable symbols) {
    Row row = entry.row();
    boolean isFunction = row.isMethod() && !row.isProduced();
    char letter = !entry.isPresent() ? '-' : row.isWeak() ? 'W' : isFunction ? 'T' : 'D';
    List<String> notes = new ArrayList<>();
    if (!row.namespace().isEmpty()) {
      notes.add("namespace " + row.namespace());
    }
    if (!entry.isPresent()) {
      notes.add("off: " + entry.offReason());
    } else if (symbols.get(row.givenName()) instanceof Definition.Exported chosen
        && !chosen.entry().equals(entry)) {
      notes.add((row.isWeak() ? "overridden by " : "duplicate of ") + chosen.entry().name());
    }
    String type = Objects.requireNonNullElse(row.type(), "");
    return new Mention(letter, row.givenName(), row.name(), jarOf(entry), type, notes);
  }

  private static Mention reference(Entry importer, Parameter wanted, SymbolTable symbols) {
    Definition definition = symbols.get(wanted.symbol());
    String note =
        definition instanceof Definition.Exported chosen
            ? "from " + chosen.entry().name()
            : definition == null ? "undefined" : "provided";
    return new Mention(
        wanted.isWeak() ? 'w' : 'U',
        wanted.symbol(),
        importer.name(),
        jarOf(importer),
        wanted.type(),
        List.of(note));
  }
}
