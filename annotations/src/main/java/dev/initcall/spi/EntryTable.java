package dev.initcall.spi;

import org.jspecify.annotations.Nullable;

/**
 * The base class of the tables that the annotation processor generates. A table lists entries,
 * which are the annotated classes, methods and fields, and has code that calls them without
 * reflection. It describes each entry by a <em>row</em>, an array of strings, for each section that
 * the entry is in.
 *
 * <p>Tables end up in published jars, so no member of this class may ever change or be removed.
 * Signatures mention no class of the user's: the verifier would load it, and one missing class
 * would break the whole table.
 */
public abstract class EntryTable {
  // A ClassValue keeps each table with its own class, so this field keeps no class loader alive.
  // The JVM's lock for class initialisation makes the write visible to other threads. Neither this
  // class's initialiser nor a table's may use a class of the program: a library looks for tables
  // from its own static initialiser, and two threads could then wait for each other.
  private static final ClassValue<@Nullable EntryTable[]> PUBLISHED =
      new ClassValue<>() {
        @Override
        protected @Nullable EntryTable[] computeValue(Class<?> type) {
          return new EntryTable[1];
        }
      };

  private final int format;

  /**
   * Creates a table.
   *
   * @param format the version of the format in which its rows are written
   */
  protected EntryTable(int format) {
    this.format = format;
  }

  /**
   * Stores a table for {@link #publishedBy} to return. Each table calls this from its static
   * initialiser, so the runtime gets the instance without reflection, and a named module needs
   * neither {@code opens} nor {@code provides}.
   *
   * @param table the only instance of its class
   */
  protected static void publish(EntryTable table) {
    PUBLISHED.get(table.getClass())[0] = table;
  }

  /**
   * {@return the table that a class has published, or null if it has not}
   *
   * @param type an initialised class
   */
  public static @Nullable EntryTable publishedBy(Class<?> type) {
    return PUBLISHED.get(type)[0];
  }

  /**
   * Initialises the class of a method that is handed out as a function. If that class is broken,
   * the entry then fails when its value is asked for, and not on the first call of the function.
   *
   * @param type the class that declares the function
   * @throws ClassNotFoundException if the class's own loader no longer finds it
   */
  protected static void initialize(Class<?> type) throws ClassNotFoundException {
    Class.forName(type.getName(), true, type.getClassLoader());
  }

  /** {@return the version of the format in which the rows are written} */
  public final int format() {
    return format;
  }

  /** {@return the rows, grouped by section; a row's index identifies it to the other methods} */
  public abstract String[][] rows();

  /**
   * Makes an entry's value.
   *
   * @param row the row's index
   * @param args the constructor's arguments, or the arguments of a method that the kernel supplies
   * @return a new instance of a class, the value of a field, or a method as a function
   * @throws Throwable whatever the entry's code or the loading of its class throws
   */
  public @Nullable Object value(int row, @Nullable Object[] args) throws Throwable {
    throw new IllegalArgumentException("no value in row " + row);
  }

  /**
   * Calls an entry's method.
   *
   * @param row the row's index
   * @param target the instance if the entry is a class, otherwise null
   * @param args the method's arguments
   * @return its result, or null for {@code void}
   * @throws Throwable whatever the entry's code or the loading of its class throws
   */
  public @Nullable Object call(int row, @Nullable Object target, @Nullable Object[] args)
      throws Throwable {
    throw new IllegalArgumentException("no call in row " + row);
  }

  /**
   * {@return a type that the rows name} It comes from a class literal, which an obfuscator renames
   * along with the class.
   *
   * @param name the name as the rows have it
   */
  public Class<?> type(String name) {
    throw new IllegalArgumentException("no type " + name);
  }

  /**
   * {@return the macros of a section's entry as text, or null if the table does not record them}
   *
   * @param row the row's index
   * @since 0.2.0
   */
  public String @Nullable [] annotations(int row) {
    return null;
  }

  /**
   * {@return the class that declares a section's entry, not initialised, or null if the table does
   * not record it} It comes from a class literal.
   *
   * @param row the row's index
   * @since 0.2.0
   */
  public @Nullable Class<?> declaringClass(int row) {
    return null;
  }
}
