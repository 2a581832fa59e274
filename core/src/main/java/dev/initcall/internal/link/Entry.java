package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row with its place in one image. It is equal only to itself, and fixed once it is linked. */
public final class Entry implements Comparable<Entry> {
  private final Table table;

  private final int index;
  private final Row row;
  private final int slot;
  private final int rank;
  private final int priority;
  private final ClassLoader contextLoader;
  private final @Nullable String module;

  // The link step sets these for the entries that have them.
  @Nullable String offReason;
  @Nullable Entry primary;
  @Nullable Entry initcall;
  @Nullable Prerequisites prerequisites;

  Entry(
      Table table,
      int index,
      int slot,
      int rank,
      ClassLoader contextLoader,
      @Nullable String module) {
    this.table = table;
    this.index = index;
    this.slot = slot;
    this.rank = rank;
    this.contextLoader = contextLoader;
    this.module = module;
    row = table.rows().get(index);
    priority = row.hasAttributes() ? row.priority() : 0;
  }

  public Table table() {
    return table;
  }

  /** Returns the index of the row in its table. */
  public int index() {
    return index;
  }

  public Row row() {
    return row;
  }

  public String name() {
    return row.name();
  }

  /** Returns a number that grows with an initcall's level. */
  public int slot() {
    return slot;
  }

  /** Returns what the entry waits for and is passed, or null if that is nothing. */
  public @Nullable Prerequisites prerequisites() {
    return prerequisites;
  }

  /** Returns what the entry's parameters are bound to. */
  public List<Import> imports() {
    return prerequisites == null ? List.of() : prerequisites.imports;
  }

  /** Returns why a condition switched the entry off, or null if it is on. */
  public @Nullable String offReason() {
    return offReason;
  }

  /** Returns whether the entry is on, and is more than a declaration of its section. */
  public boolean isPresent() {
    return offReason == null && !row.isDeclaration();
  }

  /** Returns the entry that stands for all rows that share this one's value. */
  public Entry primary() {
    return primary == null ? this : primary;
  }

  /** Returns the initcall that is the same class or method, or null if there is none. */
  public @Nullable Entry ownInitcall() {
    return slot == Sections.NO_SLOT ? initcall : this;
  }

  /** Returns the context class loader for the entry's code. */
  public ClassLoader contextLoader() {
    return contextLoader;
  }

  /** Returns the name of the entry's module, or null if it belongs to the host. */
  public @Nullable String module() {
    return module;
  }

  /** Constructs the entry's class, reads its field or wraps its method. */
  public @Nullable Object value(@Nullable Object[] args) throws Throwable {
    return table.code().value(index, args);
  }

  public @Nullable Object call(@Nullable Object target, @Nullable Object[] args) throws Throwable {
    return table.code().call(index, target, args);
  }

  /**
   * Loads a type that the row names, without initialising it. Returns null if that fails: the entry
   * is then broken, and says so itself when it is used.
   */
  public @Nullable Class<?> type(String name) {
    try {
      return table.code().type(name);
    } catch (LinkageError e) {
      return null;
    }
  }

  /** Returns the entry's name and where it came from, for a message. */
  public String describe() {
    return table.describe(row);
  }

  /**
   * Gives the order without dependencies: level, link order, priority, class name, source order.
   * Providers follow the other entries of their priority and compare as equal, so that a sort keeps
   * them in the order in which they were found.
   */
  @Override
  public int compareTo(Entry other) {
    if (slot != other.slot) {
      return Integer.compare(slot, other.slot);
    }
    if (rank != other.rank) {
      return Integer.compare(rank, other.rank);
    }
    if (priority != other.priority) {
      return Integer.compare(priority, other.priority);
    }
    if (table.isOfProviders() || other.table.isOfProviders()) {
      return Boolean.compare(table.isOfProviders(), other.table.isOfProviders());
    }
    int order = row.sortKey().compareTo(other.row.sortKey());
    return order != 0 ? order : name().compareTo(other.name());
  }

  /**
   * Sorts entries unless they are in order, as those of a single table are. A small program then
   * does not load the JDK's sorting classes.
   */
  static void sort(List<Entry> entries) {
    for (int i = 1; i < entries.size(); i++) {
      if (entries.get(i - 1).compareTo(entries.get(i)) > 0) {
        Collections.sort(entries);
        return;
      }
    }
  }

  @Override
  public String toString() {
    return row.name();
  }
}
