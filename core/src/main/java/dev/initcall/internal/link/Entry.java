package dev.initcall.internal.link;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row with its place in one image, which belongs to one kernel. An entry is equal only to itself.
 * Once it is linked, all that changes is how its initcall has ended.
 */
public final class Entry implements Comparable<Entry> {
  private final Table table;

  private final Row row;
  private final int rank;
  private final int priority;
  private final ClassLoader contextLoader;
  private final @Nullable String module;

  // The link step sets these for the entries that have them.
  @Nullable String offReason;
  @Nullable Entry primary;
  @Nullable Entry initcall;
  boolean isPrimaryOfOthers;
  private List<Entry> waitsFor = List.of();
  private List<String> needs = List.of();
  private List<Import> imports = List.of();
  private List<String> importProblems = List.of();

  /** Why the initcall did not end OK: empty if it did, and null until it has ended. */
  private volatile @Nullable String ending;

  Entry(Table table, Row row, int rank, ClassLoader contextLoader, @Nullable String module) {
    this.table = table;
    this.row = row;

    this.rank = rank;
    this.contextLoader = contextLoader;
    this.module = module;
    priority = row.hasAttributes() ? row.priority() : 0;
  }

  public Table table() {
    return table;
  }

  public Row row() {
    return row;
  }

  public String name() {
    return row.name();
  }

  /** Returns a number that grows with an initcall's level. */
  public int slot() {
    return row.slot();
  }

  /** Returns the initcalls of the same image that must have ended first. */
  public List<Entry> waitsFor() {
    return waitsFor;
  }

  /**
   * Returns the entry names of the initcalls that must have ended {@code OK}; one may be absent.
   * They are names, because an entry would keep its module's class loader after an unload.
   */
  public List<String> needs() {
    return needs;
  }

  /** Returns the link problems of the imports, which a look-up without a boot can meet. */
  public List<String> importProblems() {
    return importProblems;
  }

  /** Returns one import for each parameter: the constructor's, and then the method's. */
  public List<Import> imports() {
    return imports;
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

  /** Returns whether other entries have this one as their {@link #primary}. */
  public boolean isPrimaryOfOthers() {
    return isPrimaryOfOthers;
  }

  /** Returns the initcall that is the same class or method, or null if there is none. */
  public @Nullable Entry ownInitcall() {
    return row.isInitcall() ? this : initcall;
  }

  /** Returns the context class loader for the entry's code. */
  public ClassLoader contextLoader() {
    return contextLoader;
  }

  /** Returns the name of the entry's module, or null if it belongs to the host. */
  public @Nullable String module() {
    return module;
  }

  /** Records how this initcall has ended. A failure completes "its initcall ...". */
  public void ended(@Nullable String failure) {
    ending = failure == null ? "" : failure;
  }

  public boolean hasSucceeded() {
    return "".equals(ending);
  }

  /** Returns why this initcall did not or will not end OK; null if it succeeded or still may. */
  public @Nullable String failure() {
    String known = offReason == null ? ending : "is skipped: " + offReason;
    return "".equals(known) ? null : known;
  }

  /** Constructs the entry's class, reads its field or wraps its method. */
  public @Nullable Object value(@Nullable Object[] args) throws Throwable {
    return table.code().value(row.index(), args);
  }

  public @Nullable Object call(@Nullable Object target, @Nullable Object[] args) throws Throwable {
    return table.code().call(row.index(), target, args);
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

  /** Returns the class that is or declares the entry, loaded but not initialised. */
  public Class<?> declaringClass() throws ClassNotFoundException {
    return TypeNames.declaringClass(table, row);
  }

  /** Returns the entry's name and where it came from, for a message. */
  public String describe() {
    return table.describe(row);
  }

  void addWaitFor(Entry initcall) {
    waitsFor = plus(waitsFor, initcall);
  }

  void addNeed(String initcall) {
    needs = plus(needs, initcall);
  }

  void addImport(Import wanted) {
    imports = plus(imports, wanted);
  }

  void addImportProblem(String problem) {
    importProblems = plus(importProblems, problem);
  }

  /** Most of an entry's lists stay empty, so each is made only for its first element. */
  private static <T> List<T> plus(List<T> list, T element) {
    List<T> grown = list.isEmpty() ? new ArrayList<>(1) : list;
    grown.add(element);
    return grown;
  }

  /**
   * Gives the order without dependencies: level, link order, priority, class name, source order.
   * Providers follow the other entries of their priority and compare as equal, so that a sort keeps
   * them in the order in which they were found.
   */
  @Override
  public int compareTo(Entry other) {
    if (slot() != other.slot()) {
      return Integer.compare(slot(), other.slot());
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

  @Override
  public String toString() {
    return row.name();
  }
}
