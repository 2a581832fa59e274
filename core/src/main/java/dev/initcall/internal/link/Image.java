package dev.initcall.internal.link;

import dev.initcall.internal.format.Sections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An image is the result of linking: the sorted entries of the application or of one module,
 * including those that are switched off. Its lists do not change after {@link Linker#link} has
 * returned it.
 */
public final class Image {
  private final @Nullable String module;
  private final ClassLoader loader;

  private final Map<String, List<Entry>> sections = new LinkedHashMap<>();
  private final Map<String, List<Entry>> excluded;
  private final List<String> tableProblems;
  private final List<String> warnings;
  // The Planner replaces these, unless the image has only plain initcalls.
  List<Entry> initcalls;
  List<String> problems;
  List<String> duplicateSymbols = List.of();
  List<String> unmatched = List.of();
  private volatile @Nullable NameIndex index;
  private volatile @Nullable Set<String> knownIdentities;

  Image(
      @Nullable String module,
      ClassLoader loader,
      List<Entry> initcalls,
      Map<String, List<Entry>> sections,
      Map<String, List<Entry>> excluded,
      List<String> tableProblems,
      List<String> warnings) {
    this.module = module;
    this.loader = loader;
    this.initcalls = List.copyOf(initcalls);
    for (String name : sections.keySet()) {
      this.sections.put(name, List.copyOf(sections.getOrDefault(name, List.of())));
    }
    this.excluded = excluded;
    this.tableProblems = List.copyOf(tableProblems);
    this.warnings = List.copyOf(warnings);
    problems = this.tableProblems;
  }

  /**
   * Returns a copy without the hidden entries. It serves look-ups and later links, and is never
   * booted.
   */
  public Image without(Predicate<Entry> hidden) {
    Map<String, List<Entry>> kept = new LinkedHashMap<>();
    sections.forEach((name, all) -> kept.put(name, all.stream().filter(hidden.negate()).toList()));
    List<Entry> calls = initcalls.stream().filter(hidden.negate()).toList();
    return new Image(module, loader, calls, kept, excluded, tableProblems, warnings);
  }

  /** Returns the module's name, or null for the host. */
  public @Nullable String module() {
    return module;
  }

  public ClassLoader loader() {
    return loader;
  }

  /** Returns the initcalls in the order in which a serial boot runs them. */
  public List<Entry> initcalls() {
    return initcalls;
  }

  /** Returns the initcalls of each level that has any. */
  public List<List<Entry>> levels() {
    List<List<Entry>> levels = new ArrayList<>();
    Entry[] all = initcalls().toArray(new Entry[0]);
    int start = 0;
    for (int end = 1; end <= all.length; end++) {
      if (end == all.length || all[end].slot() != all[start].slot()) {
        levels.add(Arrays.asList(Arrays.copyOfRange(all, start, end)));
        start = end;
      }
    }
    return levels;
  }

  /**
   * Returns the names of the sections other than the initcall levels, also of those whose entries
   * were all excluded.
   */
  public Set<String> sectionNames() {
    return Collections.unmodifiableSet(sections.keySet());
  }

  public List<Entry> section(String name) {
    return sections.getOrDefault(name, List.of());
  }

  /** Returns what {@code include} and {@code exclude} left out of a section, each switched off. */
  public List<Entry> excluded(String section) {
    return excluded.getOrDefault(section, List.of());
  }

  /** Returns the initcalls, and then the entries of the other sections. */
  public List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(initcalls());
    for (List<Entry> section : sections.values()) {
      entries.addAll(section);
    }
    return entries;
  }

  /** Returns whether an entry with this {@link Linker#identity} is here. */
  public boolean holds(String identity) {
    return identities().contains(identity);
  }

  /** Returns why entries may be missing. Each of these also forbids a look-up. */
  public List<String> tableProblems() {
    return tableProblems;
  }

  /** Returns everything that forbids the boot. */
  public List<String> problems() {
    return problems;
  }

  /** Returns the symbols that have two strong definitions, which forbid a look-up of any. */
  public List<String> duplicateSymbols() {
    return duplicateSymbols;
  }

  /** Returns the warnings that the kernel logs when it first uses this image. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns the dependencies that match nothing. That is legal, so only a check reports them. */
  public List<String> unmatched() {
    return unmatched;
  }

  /** Frees the index. Most programs look nothing up by name once they are linked. */
  void dropIndex() {
    index = null;
  }

  /**
   * Returns the identities of all entries. Few programs need them, so they are made on first use.
   */
  private Set<String> identities() {
    Set<String> made = knownIdentities;
    if (made == null) {
      made = new HashSet<>();
      for (Entry entry : entries()) {
        made.add(Linker.identity(entry.row()));
      }
      knownIdentities = made;
    }
    return made;
  }

  /** A plain boot needs no index, so it is made on first use. */
  NameIndex index() {
    NameIndex made = index;
    if (made == null) {
      made = new NameIndex(initcalls, section(Sections.SYMBOLS));
      index = made;
    }
    return made;
  }
}
