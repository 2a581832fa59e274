package dev.initcall.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Linked entries, by section and in order, switched-off ones included. It never changes once the
 * link step has returned it: loading a module makes a new one.
 */
public final class Image {
  final List<Entry> initcalls = new ArrayList<>();

  final List<String> problems = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  private volatile @Nullable SymbolTable symbols;

  /** Becomes a sorted map with the first section, which a plain boot does without. */
  private Map<String, List<Entry>> sections = Collections.emptyMap();

  Image() {}

  /** The host and its modules as one. Initcalls stay in the order in which their parts started. */
  public static Image join(List<Image> parts) {
    Image joined = new Image();
    for (Image part : parts) {
      joined.initcalls.addAll(part.initcalls);
      for (Map.Entry<String, List<Entry>> section : part.sections.entrySet()) {
        joined.declare(section.getKey()).addAll(section.getValue());
      }
    }
    joined.sortSections();
    return joined;
  }

  /** The entries of all initcall sections, before dependencies move any. */
  public List<Entry> initcalls() {
    return initcalls;
  }

  /** Every other section that a table declares or fills, even if nothing of it was selected. */
  public Set<String> sectionNames() {
    return sections.keySet();
  }

  public List<Entry> section(String name) {
    return sections.getOrDefault(name, List.of());
  }

  /** Built on first use. An image belongs to one kernel, so {@code provided} never differs. */
  public SymbolTable symbols(Map<String, Definition> provided) {
    SymbolTable table = symbols;
    if (table == null) {
      table = new SymbolTable(this, provided);
      symbols = table;
    }
    return table;
  }

  /** All entries: the initcalls, and then those of the other sections. */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(initcalls);
    for (List<Entry> section : sections.values()) {
      entries.addAll(section);
    }
    return entries;
  }

  /** Why the sections cannot be trusted to be whole. */
  public List<String> problems() {
    return problems;
  }

  public List<String> warnings() {
    return warnings;
  }

  List<Entry> declare(String section) {
    List<Entry> entries = sections.get(section);
    if (entries == null) {
      entries = new ArrayList<>();
      sections = sections.isEmpty() ? new TreeMap<>() : sections;
      sections.put(section, entries);
    }
    return entries;
  }

  void sortSections() {
    for (List<Entry> entries : sections.values()) {
      Collections.sort(entries);
    }
  }
}
