package dev.initcall.rules;

import dev.initcall.internal.format.MethodVersion;

/**
 * The vocabulary of a table's rows; docs/architecture.md describes the format.
 *
 * <p>A row is four fixed cells and then attributes. A class name is always a cell of its own, so
 * that relocation rewrites it, and every other cell starts with a colon, so that it does not. A
 * keyword that ends in a space is followed by text in the same cell.
 */
public final class TableFormat {
  public static final int VERSION = 2;

  /** Lists the tables of a folder, and marks a jar as having some. */
  public static final String LIST_FILE = "META-INF/services/dev.initcall.spi.EntryTable";

  /** Starts the simple name of a table; a hash of its contents follows. */
  public static final String CLASS_PREFIX = "InitTable_";

  /** Ends the name of the resource beside each table. */
  public static final String MARKER_SUFFIX = ".initcall";

  public static final String EXIT_SECTION = ".exitcall.exit";
  public static final String PARAM_SECTION = ".init.setup";
  public static final String SYMBOL_SECTION = "__ksymtab";

  public static final int SECTION_CELL = 0;
  public static final int OWNER_CELL = 1;
  public static final int ORDER_CELL = 2;
  public static final int KIND_CELL = 3;
  public static final int FIRST_ATTRIBUTE = 4;

  public static final String CLASS = ":class";
  public static final String FIELD = ":field ";
  public static final String METHOD = ":method ";

  /** A macro: it declares its section, and is no entry of it. */
  public static final String DECLARATION = ":declaration";

  /** Followed by {@code SYMBOL y} or {@code !SYMBOL n}: a condition, and the symbol's default. */
  public static final String IF = ":if ";

  /** Configuration at build time left the entry's code out. */
  public static final String OMITTED = ":omitted";

  /** The class is in several rows, which share one instance. */
  public static final String SHARED = ":shared";

  /** The constructor takes symbols, so only the class's initcall can call it. */
  public static final String INJECTED = ":injected";

  public static final String CRITICAL = ":critical";
  public static final String PARALLEL = ":parallel";
  public static final String AFTER = ":after";
  public static final String NEEDS = ":needs";

  /** The next cell is the declared type of a section, or the type of a symbol. */
  public static final String TYPE = ":type";

  /** Without a declared type: the entry's own type, and then each of its supertypes. */
  public static final String IS = ":is";

  public static final String KEY = ":key ";

  /** The name of a boot parameter or a symbol. */
  public static final String NAME = ":name ";

  public static final String TAKES = ":takes ";
  public static final String EARLY = ":early";

  public static final String WEAK = ":weak";
  public static final String NAMESPACE = ":namespace ";

  /** The symbol is the result of the initcall that has the same entry name. */
  public static final String PRODUCED = ":produced";

  /** One {@link MethodVersion} of the symbol's interface. */
  public static final String METHOD_VERSION = ":version ";

  /** A parameter that takes the kernel. */
  public static final String KERNEL = ":kernel";

  /**
   * A parameter that takes the named symbol, as the type in the next cell. Its own {@link #WEAK},
   * {@link #NAMESPACE} and {@link #METHOD_VERSION} cells follow.
   */
  public static final String IMPORT = ":import ";

  private static final int POSITION_DIGITS = 6;

  private TableFormat() {}

  /** Whether the next cell belongs to this one. */
  public static boolean takesClassName(String cell) {
    return switch (cell) {
      case AFTER, NEEDS, TYPE, IS -> true;
      default -> cell.startsWith(IMPORT);
    };
  }

  /** The text after {@link #TAKES} for a handler's parameter type; empty if it cannot be one. */
  public static String takes(String type) {
    return switch (type) {
      case "java.lang.String" -> "string";
      case "boolean", "int", "long" -> type;
      default -> "";
    };
  }

  /**
   * The cell by which rows are sorted. It keeps the class name as it was compiled, so neither
   * relocation nor obfuscation changes the order.
   *
   * @param position 0 for the class itself; its annotated fields and then methods count from 1
   */
  public static String orderCell(String owner, int position) {
    String digits = Integer.toString(position);
    return ":" + owner + " " + "0".repeat(POSITION_DIGITS - digits.length()) + digits;
  }
}
