package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.spi.EntryTable;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row with its place in one image. It is immutable, and equal only to itself. */
public final class Entry implements Comparable<Entry> {
  private final Table table;
  private final EntryTable code;
  private final int index;
  private final Row row;
  private final int slot;
  private final int rank;
  private final int priority;
  private final boolean isProvider;
  private final @Nullable String offReason;
  private final @Nullable Entry primary;
  private final @Nullable Entry initcall;
  private final ClassLoader contextLoader;
  private final @Nullable String module;

  Entry(
      Table table,
      int index,
      Row row,
      int slot,
      int rank,
      boolean isProvider,
      @Nullable String offReason,
      @Nullable Entry primary,
      @Nullable Entry initcall,
      ClassLoader contextLoader,
      @Nullable String module) {
    this.table = table;
    code = table.code();
    this.index = index;
    this.row = row;
    this.slot = slot;
    this.rank = rank;
    this.isProvider = isProvider;
    priority = row.hasAttributes() ? row.priority() : 0;
    this.offReason = offReason;
    this.primary = primary;
    this.initcall = initcall;
    this.contextLoader = contextLoader;
    this.module = module;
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

  /** Returns whether the entry is an ordinary {@code ServiceLoader} provider. */
  public boolean isProvider() {
    return isProvider;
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
    return code.value(index, args);
  }

  public @Nullable Object call(@Nullable Object target, @Nullable Object[] args) throws Throwable {
    return code.call(index, target, args);
  }

  /**
   * Loads a type that the row names, without initialising it. Returns null if that fails: the entry
   * is then broken, and says so itself when it is used.
   */
  public @Nullable Class<?> type(String name) {
    try {
      return code.type(name);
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
    if (isProvider || other.isProvider) {
      return Boolean.compare(isProvider, other.isProvider);
    }
    int order = row.sortKey().compareTo(other.row.sortKey());
    return order != 0 ? order : name().compareTo(other.name());
  }

  /**
   * The rows of one table are in order already, and then the JDK's sorting classes need not be
   * loaded.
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
