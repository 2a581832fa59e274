package dev.initcall.internal.format;

/**
 * The layout of a row, which describes one annotated class, field or method in one section. A row
 * is an array of strings, and each string is called a cell. It has four fixed cells, then its own
 * attributes, then its parameters. The methods of {@link Row} and docs/architecture.md say what
 * each keyword means.
 *
 * <p>A class name is always a cell of its own, so that a packager which renames packages rewrites
 * it. Every other cell starts with a colon, so that such a packager leaves it alone. An attribute
 * is a keyword, alone or followed by a space and a text. All members are constants, so that the JVM
 * need not load this class.
 */
public final class Cells {
  public static final int SECTION = 0;
  public static final int OWNER = 1;
  public static final int SORT_KEY = 2;
  public static final int KIND = 3;
  public static final int FIRST_ATTRIBUTE = 4;

  /**
   * The end of the sort key of a class, which sorts before its members. A sort key is a colon, the
   * class, a space, and the position in six digits, which sort as text.
   */
  public static final String POSITION_OF_CLASS = " 000000";

  public static final String CLASS = ":class";
  public static final String FIELD = ":field";
  public static final String METHOD = ":method";
  public static final String DECLARATION = ":declaration";

  public static final String IF = ":if";
  public static final String OMITTED = ":omitted";
  public static final String SHARED = ":shared";
  public static final String INJECTED = ":injected";
  public static final String CRITICAL = ":critical";
  public static final String PARALLEL = ":parallel";
  public static final String PRODUCED = ":produced";
  public static final String KEY = ":key";
  public static final String NAME = ":name";
  public static final String TAKES = ":takes";
  public static final String EARLY = ":early";
  public static final String WEAK = ":weak";
  public static final String NAMESPACE = ":namespace";
  public static final String VERSION = ":version";
  public static final String KERNEL = ":kernel";

  // A class name follows each of these, in the next cell.
  public static final String AFTER = ":after";
  public static final String NEEDS = ":needs";
  public static final String TYPE = ":type";
  public static final String IS = ":is";
  public static final String IMPORT = ":import";

  // Format 2 adds these. From that format on, the section's cell may be a class name, an import
  // may lack its name, and any row may have parameters.
  public static final String PRIORITY = ":priority";
  public static final String IF_VALUE = ":ifValue";
  public static final String NAMED_BY_TYPE = ":namedByType";
  public static final String CLASS_LIST = ":classList";
  public static final String INDEXED = ":indexed";
  public static final String SERVICE = ":service";

  /**
   * The class has no method to call. The table's {@code call} does nothing, so only {@code
   * Kernel.check} reads this.
   */
  public static final String NO_INIT = ":noInit";

  // A class name follows each of these too.
  public static final String BEFORE = ":before";
  public static final String IF_CLASS = ":ifClass";
  public static final String UNLESS_CLASS = ":unlessClass";

  // Format 3 adds this for a Kotlin object, and lets an exit call have parameters.
  public static final String OBJECT = ":object";

  private Cells() {}
}
