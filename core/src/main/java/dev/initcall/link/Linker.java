package dev.initcall.link;

import dev.initcall.internal.format.Sections;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Discovery;
import dev.initcall.table.Row;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The first half of linking: selects rows, counts each entry once, and sorts every section. */
public final class Linker {
  private final Set<String> include;
  private final Set<String> exclude;
  private final Map<String, Integer> ranks = new HashMap<>();
  private final Map<String, String> config;

  /**
   * Takes package or class names in the first three.
   *
   * @param include empty to include everything
   * @param config values as a {@code .config} file spells them
   */
  public Linker(
      List<String> include, List<String> exclude, List<String> order, Map<String, String> config) {
    this.include = new HashSet<>(include);
    this.exclude = new HashSet<>(exclude);
    this.config = config;
    for (String name : order) {
      ranks.putIfAbsent(name, ranks.size());
    }
  }

  public Image link(Discovery found) {
    Image image = link(found.rows(), include);
    image.problems.addAll(0, found.problems());
    image.warnings.addAll(0, found.warnings());
    return image;
  }

  /** Whoever loads a module wants it, so {@code include} does not apply to its rows. */
  public Image linkModule(List<Row> rows) {
    return link(rows, Set.of());
  }

  /** Whether {@code include} and {@code exclude} let a class's entries in. */
  public boolean selects(String owner) {
    return selects(owner, include);
  }

  /** What two rows share if they are one entry. A class or method has one initcall at most. */
  public static String identity(Row row) {
    return identity(row, Sections.slot(row.section()));
  }

  /** The longest of the names that is the class's own, or of a class or package around it. */
  public static @Nullable String longestMatch(String owner, Set<String> names) {
    if (names.isEmpty()) {
      return null;
    }
    for (int end = owner.length(); end > 0; end = owner.lastIndexOf('.', end - 1)) {
      String prefix = owner.substring(0, end);
      if (names.contains(prefix)) {
        return prefix;
      }
    }
    return null;
  }

  private Image link(List<Row> rows, Set<String> included) {
    Image image = new Image();
    Set<String> seen = new HashSet<>(2 * rows.size());
    Map<String, Instance> instances = new HashMap<>();
    String section = "";
    int slot = Sections.NO_SLOT;
    for (Row row : rows) {
      if (!row.section().equals(section)) {
        section = row.section();
        slot = Sections.slot(section);
      }
      List<Entry> entries = slot == Sections.NO_SLOT ? image.declare(section) : image.initcalls;
      if (selects(row.owner(), included) && seen.add(identity(row, slot))) {
        Entry entry = new Entry(row, slot, rank(row));
        if (row.hasAttributes()) {
          configure(entry, image, instances);
        }
        entries.add(entry);
      }
    }
    Collections.sort(image.initcalls);
    image.sortSections();
    return image;
  }

  private void configure(Entry entry, Image image, Map<String, Instance> instances) {
    Row row = entry.row();
    if (row.has(TableFormat.IF)) {
      entry.offReason = Switches.offReason(row, config, image);
    }
    if (row.has(TableFormat.SHARED) || row.has(TableFormat.PRODUCED)) {
      instances.putIfAbsent(row.name(), new Instance());
      entry.instance = instances.get(row.name());
    } else if (row.has(TableFormat.TYPE) || row.has(TableFormat.IS)) {
      entry.instance = new Instance();
    }
  }

  private boolean selects(String owner, Set<String> included) {
    return (included.isEmpty() || longestMatch(owner, included) != null)
        && (exclude.isEmpty() || longestMatch(owner, exclude) == null);
  }

  /** Relocation rewrites the names in code but not those in a file, so either name will do. */
  private int rank(Row row) {
    if (ranks.isEmpty()) {
      return 0;
    }
    String match = longestMatch(row.compiledOwner(), ranks.keySet());
    return ranks.getOrDefault(
        match != null ? match : longestMatch(row.owner(), ranks.keySet()), Integer.MAX_VALUE);
  }

  private static String identity(Row row, int slot) {
    return slot == Sections.NO_SLOT ? row.name() + " " + row.section() : row.name();
  }
}
