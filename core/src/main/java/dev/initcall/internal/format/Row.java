package dev.initcall.internal.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a table says about one entry in one section. It is immutable. Its {@link Cells} are decoded
 * only when an attribute is asked for, which saves memory, and time when the application starts.
 */
public final class Row {
  private final String[] cells;
  private final String section;
  private final String name;
  private final int index;
  private final int slot;

  /** The index of the first parameter's cell, or the number of cells if there is no parameter. */
  private final int attributesEnd;

  private Row(String[] cells, int index, @Nullable Row previous) {
    this.cells = cells;
    this.index = index;
    String first = cells[Cells.SECTION];
    // Most rows have the section of the row before, and share its name.
    if (previous != null && first.equals(previous.cells[Cells.SECTION])) {
      section = previous.section;
      slot = previous.slot;
    } else {
      section = isSectionNamedByType() ? first : first.substring(1);
      slot = Sections.slot(section);
    }
    String member = isClass() ? null : member();
    name = member == null || member.isEmpty() ? cells[Cells.OWNER] : owner() + "." + member;
    int end = Cells.FIRST_ATTRIBUTE;
    while (end < cells.length && !startsParameter(end)) {
      end++;
    }
    attributesEnd = end;
    if (cells.length > Cells.FIRST_ATTRIBUTE && takesClassName(cells.length - 1)) {
      throw new IllegalArgumentException("the row of " + name + " is cut short");
    }
  }

  /** Decodes the rows of a table. Throws a {@link RuntimeException} if one is malformed. */
  public static List<Row> decode(String[][] table) {
    Row[] rows = new Row[table.length];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = new Row(table[i], i, i == 0 ? null : rows[i - 1]);
    }
    return List.of(rows);
  }

  /** Returns the cells that put a provider into the section of its service, as a class entry. */
  public static String[] cellsOfProvider(String owner, String service) {
    String sortKey = ":" + owner + Cells.POSITION_OF_CLASS;
    return new String[] {":" + service, owner, sortKey, Cells.CLASS, Cells.TYPE, service};
  }

  /** Returns the cells, for a table to hold. */
  public String[] encode() {
    return cells.clone();
  }

  /** Returns the number by which the methods of the row's {@code EntryTable} select it. */
  public int index() {
    return index;
  }

  public String section() {
    return section;
  }

  /** Returns a number that grows with an initcall's level, or {@link Sections#NO_SLOT}. */
  public int slot() {
    return slot;
  }

  public boolean isInitcall() {
    return slot != Sections.NO_SLOT;
  }

  /**
   * Returns whether {@link #section} is the name of a class, as {@link Class#getName} spells it. It
   * follows relocation, and {@code EntryTable.type} resolves it unless the row {@link
   * #isLeftOutOfBuild}.
   */
  public boolean isSectionNamedByType() {
    return !cells[Cells.SECTION].startsWith(":");
  }

  /** Returns the entry's name: its class's, plus {@code .member} for a field or method. */
  public String name() {
    return name;
  }

  /** Returns the canonical name of the entry's class. */
  public String owner() {
    return cells[Cells.OWNER];
  }

  /** Returns the name of the field or method, or the empty string for a class. */
  public String member() {
    return textAt(Cells.KIND);
  }

  /** Returns a text that sorts rows by class name, and then in source order. */
  public String sortKey() {
    return cells[Cells.SORT_KEY];
  }

  /** Returns the name that {@link #owner} had before any relocation. */
  public String compiledOwner() {
    return sortKey().substring(1, sortKey().lastIndexOf(' '));
  }

  /** Returns 0 for a class. Its annotated fields and then its methods count from 1. */
  public int position() {
    return Integer.parseInt(sortKey().substring(sortKey().lastIndexOf(' ') + 1));
  }

  public boolean isClass() {
    return Cells.CLASS.equals(cells[Cells.KIND]);
  }

  /** Returns whether the value is an instance that the kernel makes with a constructor. */
  public boolean isConstructed() {
    return isClass() && !isClassList() && !isObject();
  }

  public boolean isMethod() {
    return is(Cells.KIND, Cells.METHOD);
  }

  /** Returns whether the row is a macro's, which declares its section and is no entry of it. */
  public boolean isDeclaration() {
    return is(Cells.KIND, Cells.DECLARATION);
  }

  /** Returns false for a row that says no more than where its entry is. */
  public boolean hasAttributes() {
    return cells.length > Cells.FIRST_ATTRIBUTE;
  }

  public List<Condition> conditions() {
    List<Condition> conditions = new ArrayList<>();
    for (int at = Cells.FIRST_ATTRIBUTE; at < attributesEnd; at++) {
      if (is(at, Cells.IF) || is(at, Cells.IF_VALUE)) {
        conditions.add(Condition.decode(textAt(at)));
      } else if (is(at, Cells.IF_CLASS) || is(at, Cells.UNLESS_CLASS)) {
        conditions.add(Condition.ofClass(cells[at + 1], is(at, Cells.UNLESS_CLASS)));
      }
    }
    return conditions;
  }

  /** Returns whether configuration at build time left the entry's code out of the table. */
  public boolean isLeftOutOfBuild() {
    return has(Cells.OMITTED);
  }

  /** Returns whether the class has several rows, which share one instance. */
  public boolean isShared() {
    return has(Cells.SHARED);
  }

  /** Returns whether only the class's initcall can construct it, with the symbols it imports. */
  public boolean isInjected() {
    return has(Cells.INJECTED);
  }

  /** Returns whether the class is a Kotlin object, whose instance is read and not constructed. */
  public boolean isObject() {
    return has(Cells.OBJECT);
  }

  public boolean isCritical() {
    return has(Cells.CRITICAL);
  }

  public boolean isParallel() {
    return has(Cells.PARALLEL);
  }

  public List<String> after() {
    return classNames(Cells.AFTER);
  }

  public List<String> before() {
    return classNames(Cells.BEFORE);
  }

  /**
   * Returns the entry's rank in its section or level, lower first. Rows are sorted by priority
   * before {@link #sortKey}.
   */
  public int priority() {
    String text = text(Cells.PRIORITY, Cells.FIRST_ATTRIBUTE, attributesEnd);
    return text.isEmpty() ? 0 : Integer.parseInt(text);
  }

  /** Returns whether the value is the entry's {@code Class}, and never an instance of it. */
  public boolean isClassList() {
    return has(Cells.CLASS_LIST);
  }

  /**
   * Returns whether the section is the class list of an annotation that {@code -Ainitcall.index}
   * names. The section is named after that annotation.
   */
  public boolean isIndexed() {
    return has(Cells.INDEXED);
  }

  /**
   * Returns whether the class is listed in {@code META-INF/services} too, under its {@link #type}.
   */
  public boolean isService() {
    return has(Cells.SERVICE);
  }

  public List<String> needs() {
    return classNames(Cells.NEEDS);
  }

  /** Returns whether the entry is both an initcall and a symbol, whose value is its result. */
  public boolean isProduced() {
    return has(Cells.PRODUCED);
  }

  /** Returns the declared type of the section or symbol, or null if the row declares none. */
  public @Nullable String type() {
    return has(Cells.TYPE) ? classNames(Cells.TYPE).get(0) : null;
  }

  /** Returns the value's own type and then its supertypes, if the row declares no {@link #type}. */
  public List<String> ownTypes() {
    return classNames(Cells.IS);
  }

  public List<String> keys() {
    return texts(Cells.KEY);
  }

  /** Returns the name of the symbol that the row exports, or of the boot parameter it handles. */
  public String givenName() {
    return isSymbolNamedByType()
        ? classNames(Cells.TYPE).get(0)
        : text(Cells.NAME, Cells.FIRST_ATTRIBUTE, attributesEnd);
  }

  /** Returns whether the exported symbol's {@link #givenName} is its {@link #type}. */
  public boolean isSymbolNamedByType() {
    return has(Cells.NAMED_BY_TYPE);
  }

  /** Returns what a boot parameter's handler takes: string, boolean, int or long. */
  public String takes() {
    return text(Cells.TAKES, Cells.FIRST_ATTRIBUTE, attributesEnd);
  }

  public boolean isEarly() {
    return has(Cells.EARLY);
  }

  public boolean isWeak() {
    return has(Cells.WEAK);
  }

  /** Returns the namespace of the exported symbol, or the empty string. */
  public String namespace() {
    return text(Cells.NAMESPACE, Cells.FIRST_ATTRIBUTE, attributesEnd);
  }

  /** Returns the {@link MethodVersion}s that the exported symbol offers. */
  public List<String> versions() {
    return texts(Cells.VERSION);
  }

  public boolean hasParameters() {
    return attributesEnd < cells.length;
  }

  /**
   * Returns the parameters that the kernel fills. For an initcall these are the constructor's and
   * then the method's. For any other row they are the arguments of {@code EntryTable.value}.
   */
  public List<Parameter> parameters() {
    List<Parameter> parameters = new ArrayList<>();
    int start = attributesEnd;
    for (int end = start + 1; end <= cells.length; end++) {
      if (end == cells.length || startsParameter(end)) {
        parameters.add(is(start, Cells.KERNEL) ? Parameter.KERNEL : importAt(start, end));
        start = end;
      }
    }
    return parameters;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row row && Arrays.equals(cells, row.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return Arrays.toString(cells);
  }

  private Parameter importAt(int start, int end) {
    boolean isSymbolNamedByType = cells[start].equals(Cells.IMPORT);
    return new Parameter(
        isSymbolNamedByType ? cells[start + 1] : textAt(start),
        isSymbolNamedByType,
        cells[start + 1],
        find(Cells.WEAK, start, end) < end,
        text(Cells.NAMESPACE, start, end),
        texts(Cells.VERSION, start, end));
  }

  private boolean startsParameter(int at) {
    return is(at, Cells.KERNEL) || is(at, Cells.IMPORT);
  }

  private boolean takesClassName(int at) {
    return is(at, Cells.AFTER)
        || is(at, Cells.NEEDS)
        || is(at, Cells.BEFORE)
        || is(at, Cells.IF_CLASS)
        || is(at, Cells.UNLESS_CLASS)
        || is(at, Cells.TYPE)
        || is(at, Cells.IS)
        || is(at, Cells.IMPORT);
  }

  private boolean has(String keyword) {
    return attributesEnd > Cells.FIRST_ATTRIBUTE
        && find(keyword, Cells.FIRST_ATTRIBUTE, attributesEnd) < attributesEnd;
  }

  private String text(String keyword, int start, int end) {
    int at = find(keyword, start, end);
    return at < end ? textAt(at) : "";
  }

  private List<String> texts(String keyword) {
    return texts(keyword, Cells.FIRST_ATTRIBUTE, attributesEnd);
  }

  private List<String> texts(String keyword, int start, int end) {
    List<String> texts = new ArrayList<>();
    for (int at = find(keyword, start, end); at < end; at = find(keyword, at + 1, end)) {
      texts.add(textAt(at));
    }
    return texts;
  }

  private List<String> classNames(String keyword) {
    List<String> names = new ArrayList<>();
    for (int at = Cells.FIRST_ATTRIBUTE; at < attributesEnd; at++) {
      if (is(at, keyword)) {
        names.add(cells[at + 1]);
      }
    }
    return names;
  }

  /** Returns the index of the first such attribute in the range, or {@code end}. */
  private int find(String keyword, int start, int end) {
    int at = start;
    while (at < end && !is(at, keyword)) {
      at++;
    }
    return at;
  }

  /** Compares the whole keyword, so that {@code :is} does not match {@code :isolated}. */
  private boolean is(int at, String keyword) {
    String cell = cells[at];
    return cell.startsWith(keyword)
        && (cell.length() == keyword.length() || cell.charAt(keyword.length()) == ' ');
  }

  private String textAt(int at) {
    int space = cells[at].indexOf(' ');
    return space < 0 ? "" : cells[at].substring(space + 1);
  }
}
