package dev.initcall.table;

import dev.initcall.rules.TableFormat;
import dev.initcall.spi.EntryTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of a table. Its attributes stay text until a walker asks for them. */
public final class Row {
  private final EntryTable table;
  private final @Nullable ClassLoader loader;
  private final String origin;
  private final int index;
  private final String[] cells;
  private final String section;
  private final String name;

  private Row(
      EntryTable table,
      @Nullable ClassLoader loader,
      String origin,
      int index,
      String[] cells,
      String section) {
    this.table = table;
    this.loader = loader;
    this.origin = origin;
    this.index = index;
    this.cells = cells;
    this.section = section;
    String owner = cells[TableFormat.OWNER_CELL];
    String kind = cells[TableFormat.KIND_CELL];
    int space = kind.indexOf(' ');
    this.name = space < 0 ? owner : owner + "." + kind.substring(space + 1);
    if (hasAttributes() && TableFormat.takesClassName(cells[cells.length - 1])) {
      throw new IllegalArgumentException("the row of " + name + " is cut short");
    }
  }

  /**
   * Reads all rows of a table.
   *
   * @param origin the jar or folder that holds the table
   * @param loader the one that resolves its class names
   */
  public static List<Row> allOf(EntryTable table, String origin, @Nullable ClassLoader loader) {
    String[][] rows = table.rows();
    List<Row> result = new ArrayList<>(rows.length);
    String sectionCell = "";
    String section = "";
    for (int i = 0; i < rows.length; i++) {
      if (!rows[i][TableFormat.SECTION_CELL].equals(sectionCell)) {
        sectionCell = rows[i][TableFormat.SECTION_CELL];
        section = sectionCell.substring(1);
      }
      result.add(new Row(table, loader, origin, i, rows[i], section));
    }
    return result;
  }

  dev.initcall.internal.discover.Table toTable() {
    return new dev.initcall.internal.discover.Table(table, origin, loader);
  }

  boolean isFirst() {
    return index == 0;
  }

  public String section() {
    return section;
  }

  /** The entry's name: its class's, plus {@code .member} for a field or method. */
  public String name() {
    return name;
  }

  /** The canonical name of the entry's class. */
  public String owner() {
    return cells[TableFormat.OWNER_CELL];
  }

  /** Sorts rows by class name, and then in source order. */
  public String orderKey() {
    return cells[TableFormat.ORDER_CELL];
  }

  /** The name that {@link #owner} had before any relocation. */
  public String compiledOwner() {
    return orderKey().substring(1, orderKey().lastIndexOf(' '));
  }

  /** The jar or folder that the row came from. */
  public String origin() {
    return origin;
  }

  /** Takes one of the kinds in {@link TableFormat}. */
  public boolean is(String kind) {
    return cells[TableFormat.KIND_CELL].startsWith(kind);
  }

  public List<String> cells() {
    return List.of(cells);
  }

  public boolean hasAttributes() {
    return cells.length > TableFormat.FIRST_ATTRIBUTE;
  }

  public boolean has(String keyword) {
    return find(keyword, TableFormat.FIRST_ATTRIBUTE) >= 0;
  }

  /** The text after the keyword's first occurrence, or the empty string. */
  public String text(String keyword) {
    int at = find(keyword, TableFormat.FIRST_ATTRIBUTE);
    return at < 0 ? "" : cells[at].substring(keyword.length());
  }

  /** The text after each occurrence of the keyword. */
  public List<String> texts(String keyword) {
    List<String> texts = new ArrayList<>();
    for (int at = find(keyword, TableFormat.FIRST_ATTRIBUTE); at >= 0; at = find(keyword, at + 1)) {
      texts.add(cells[at].substring(keyword.length()));
    }
    return texts;
  }

  /** The class name that follows each occurrence of the keyword. */
  public List<String> classNames(String keyword) {
    List<String> names = new ArrayList<>();
    for (int at = find(keyword, TableFormat.FIRST_ATTRIBUTE); at >= 0; at = find(keyword, at + 1)) {
      names.add(cells[at + 1]);
    }
    return names;
  }

  /** Constructs the entry's class, reads its field or wraps its method. */
  public @Nullable Object value(@Nullable Object[] args) throws Throwable {
    return table.value(index, args);
  }

  public @Nullable Object call(@Nullable Object target, @Nullable Object[] args) throws Throwable {
    return table.call(index, target, args);
  }

  /**
   * Loads a type that this row names, without initialising it. Gives null if that fails: the entry
   * is then broken, and says so itself when it is used.
   */
  public @Nullable Class<?> type(String typeName) {
    try {
      return table.type(typeName);
    } catch (LinkageError e) {
      return null;
    }
  }

  /** The loader of the row's table; within one loader, equal names mean equal types. */
  public @Nullable ClassLoader loader() {
    return loader;
  }

  @Override
  public String toString() {
    return name + " (" + origin + ")";
  }

  private int find(String keyword, int from) {
    for (int i = from; i < cells.length; i++) {
      if (cells[i].startsWith(keyword)) {
        return i;
      }
    }
    return -1;
  }
}
