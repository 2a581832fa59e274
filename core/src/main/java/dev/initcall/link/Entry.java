package dev.initcall.link;

import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row as linked into one kernel: its place in the order, its references, and its state. */
public final class Entry implements Comparable<Entry> {
  private final Row row;
  private final int slot;
  private final int rank;

  // Set by the link step, before the entry is published.
  @Nullable String offReason;
  @Nullable Instance instance;
  @Nullable Prerequisites prerequisites;

  private volatile boolean started;

  Entry(Row row, int slot, int rank) {
    this.row = row;
    this.slot = slot;
    this.rank = rank;
  }

  public Row row() {
    return row;
  }

  public String name() {
    return row.name();
  }

  /** For an initcall, a number that grows with its level. */
  public int slot() {
    return slot;
  }

  /** Why configuration switched the entry off, or null if it is on. */
  public @Nullable String offReason() {
    return offReason;
  }

  /** Whether the entry is in its table: on, and more than a declaration. */
  public boolean isPresent() {
    return offReason == null && !row.is(TableFormat.DECLARATION);
  }

  /** What an initcall waits for and takes, or null if nothing. */
  public @Nullable Prerequisites prerequisites() {
    return prerequisites;
  }

  /** The initcalls that this one runs after. */
  public List<Entry> waitsFor() {
    return prerequisites == null ? List.of() : prerequisites.waitsFor;
  }

  /** The entry's value. It is made once, and kept, unless only an initcall needs it. */
  public @Nullable Object value(@Nullable Object[] args) throws Throwable {
    return instance == null ? row.value(args) : instance.get(row, args);
  }

  /** Whether this initcall has succeeded. */
  public boolean hasStarted() {
    return started;
  }

  /** Also lets go of the dependencies. Imports stay, since they keep a module in use. */
  public void markStarted() {
    if (prerequisites != null && prerequisites.imports.isEmpty()) {
      prerequisites = null;
    }
    started = true;
  }

  /** Whether this initcall's result is a symbol. */
  public boolean isProducer() {
    return row.has(TableFormat.PRODUCED);
  }

  /** Keeps a producer's result for the importers of its symbol. */
  public void produce(Object result) {
    if (instance != null) {
      instance.set(result);
    }
  }

  /** The order without dependencies: level, link order, class name, source order. */
  @Override
  public int compareTo(Entry other) {
    if (slot != other.slot) {
      return Integer.compare(slot, other.slot);
    }
    if (rank != other.rank) {
      return Integer.compare(rank, other.rank);
    }
    int order = row.orderKey().compareTo(other.row.orderKey());
    return order != 0 ? order : name().compareTo(other.name());
  }

  @Override
  public String toString() {
    return row.name();
  }
}
