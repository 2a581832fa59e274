package dev.initcall.internal.format;

/**
 * The layout of a row, which docs/architecture.md explains: four fixed cells, then the row's own
 * attributes, then its parameters.
 *
 * <p>A class name is always a cell of its own, so that relocation rewrites it. Every other cell
 * starts with a colon, so that relocation does not. An attribute is a keyword, alone or followed by
 * a space and a text. All members are constants, so that a start does not load this class.
 */
final class Cells {
  static final int SECTION = 0;
  static final int OWNER = 1;
  static final int SORT_KEY = 2;
  static final int KIND = 3;
  static final int FIRST_ATTRIBUTE = 4;

  static final String CLASS = ":class";
  static final String FIELD = ":field";
  static final String METHOD = ":method";
  static final String DECLARATION = ":declaration";

  static final String IF = ":if";
  static final String OMITTED = ":omitted";
  static final String SHARED = ":shared";
  static final String INJECTED = ":injected";
  static final String CRITICAL = ":critical";
  static final String PARALLEL = ":parallel";
  static final String PRODUCED = ":produced";
  static final String KEY = ":key";
  static final String NAME = ":name";
  static final String TAKES = ":takes";
  static final String EARLY = ":early";
  static final String WEAK = ":weak";
  static final String NAMESPACE = ":namespace";
  static final String VERSION = ":version";
  static final String KERNEL = ":kernel";

  // A class name follows each of these, in the next cell.
  static final String AFTER = ":after";
  static final String NEEDS = ":needs";
  static final String TYPE = ":type";
  static final String IS = ":is";
  static final String IMPORT = ":import";

  // Format 2 adds these. There the section's cell may be a class name, an import may lack its name,
  // and any row may have parameters.
  static final String PRIORITY = ":priority";
  static final String IF_VALUE = ":ifValue";
  static final String NAMED_BY_TYPE = ":namedByType";
  static final String NO_INIT = ":noInit";
  static final String CLASS_LIST = ":classList";
  static final String INDEXED = ":indexed";
  static final String SERVICE = ":service";

  // A class name follows each of these too.
  static final String BEFORE = ":before";
  static final String IF_CLASS = ":ifClass";
  static final String UNLESS_CLASS = ":unlessClass";

  // Format 3 adds this, and lets an exit call have parameters.
  static final String OBJECT = ":object";

  private Cells() {}
}
