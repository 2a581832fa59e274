package dev.initcall.link;

import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks each symbol's definition: a provided one, else the strong one, else the first weak one. */
public final class SymbolTable {
  private final Map<String, Definition> definitions = new HashMap<>();
  private final List<String> duplicates = new ArrayList<>();

  SymbolTable(Image image, Map<String, Definition> provided) {
    Map<String, Entry> producers = new HashMap<>();
    for (Entry initcall : image.initcalls()) {
      if (initcall.isProducer()) {
        producers.put(initcall.name(), initcall);
      }
    }
    Map<String, Definition.Exported> exported = new HashMap<>();
    for (Entry entry : image.section(TableFormat.SYMBOL_SECTION)) {
      if (entry.isPresent()) {
        define(exported, new Definition.Exported(entry, producers.get(entry.name())));
      }
    }
    definitions.putAll(exported);
    definitions.putAll(provided);
  }

  public @Nullable Definition get(String name) {
    return definitions.get(name);
  }

  public Set<String> names() {
    return definitions.keySet();
  }

  /** A problem for each strong definition after a symbol's first. */
  public List<String> duplicates() {
    return duplicates;
  }

  private void define(Map<String, Definition.Exported> exported, Definition.Exported definition) {
    String name = definition.entry().row().text(TableFormat.NAME);
    Definition.Exported earlier = exported.putIfAbsent(name, definition);
    if (earlier == null || definition.isWeak()) {
      return;
    }
    if (earlier.isWeak()) {
      exported.put(name, definition);
    } else {
      duplicates.add(
          "duplicate symbol \""
              + name
              + "\": it is defined by "
              + earlier
              + " and by "
              + definition
              + "; remove or rename one, or make it weak = true");
    }
  }
}
