package dev.initcall.internal.metadata;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Table;

/** Finds the class that is or declares an entry. */
public final class DeclaringClasses {
  private DeclaringClasses() {}

  /**
   * Returns the class, loaded but not initialised. It comes from the table's class literal, which
   * survives obfuscation, or by its name where the table has none.
   */
  public static Class<?> of(Table table, int rowIndex) throws ClassNotFoundException {
    Class<?> literal = table.code().declaringClass(rowIndex);
    if (literal != null) {
      return literal;
    }
    String owner = table.rows().get(rowIndex).owner();
    for (String name : Names.binaryNames(owner)) {
      try {
        return Class.forName(name, false, table.loader());
      } catch (ClassNotFoundException e) {
        // The class may be nested one level deeper.
      }
    }
    throw new ClassNotFoundException(owner);
  }
}
