package dev.initcall.internal.link;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Relates the class names in rows and settings to the classes that they mean. A nested class may be
 * written with a dot or with {@code $}.
 */
public final class TypeNames {
  private static final Class<?>[] PRIMITIVES = {
    boolean.class,
    char.class,
    byte.class,
    short.class,
    int.class,
    long.class,
    float.class,
    double.class,
    void.class
  };

  private TypeNames() {}

  /** Returns whether the loader has the class, without loading it. */
  public static boolean exists(String name, @Nullable ClassLoader loader) {
    ClassLoader asked = loader != null ? loader : ClassLoader.getPlatformClassLoader();
    for (String binary : Names.binaryNames(name)) {
      if (asked.getResource(binary.replace('.', '/') + ".class") != null) {
        return true;
      }
    }
    return false;
  }

  /** Loads a type as source code or {@link Class#getName} spells it, without initialising it. */
  public static Class<?> load(String name, @Nullable ClassLoader loader)
      throws ClassNotFoundException {
    if (name.endsWith("[]") && !name.equals("void[]")) {
      return load(name.substring(0, name.length() - "[]".length()), loader).arrayType();
    }
    for (String binary : Names.binaryNames(name)) {
      try {
        return Class.forName(binary, false, loader);
      } catch (ClassNotFoundException e) {
        // The class may be nested one level deeper.
      }
    }
    for (Class<?> primitive : PRIMITIVES) {
      if (primitive.getName().equals(name)) {
        return primitive;
      }
    }
    throw new ClassNotFoundException(name);
  }

  /**
   * Loads the class of a row. It comes from the table's class literal, which survives obfuscation,
   * or by its name where the table has none.
   */
  public static Class<?> declaringClass(Table table, Row row) throws ClassNotFoundException {
    Class<?> literal = table.code().declaringClass(row.index());
    return literal != null ? literal : load(row.owner(), table.loader());
  }

  /**
   * Returns today's name of a type that a row names. An obfuscator renames the class and the
   * table's literal of it, but not the row. Only a class that has been renamed is loaded.
   */
  static String current(Table table, Row row, String name) {
    try {
      return row.isLeftOutOfBuild() || exists(name, table.loader())
          ? name
          : table.code().type(name).getName();
    } catch (LinkageError e) {
      return name;
    }
  }

  /** Returns the rows' name for each renamed type that names a section or a symbol. */
  public static Map<String, String> renamed(Collection<Table> tables) {
    Set<String> seen = new HashSet<>();
    Map<String, String> renamed = new HashMap<>();
    for (Table table : tables) {
      for (Row row : table.rows()) {
        String name =
            row.isSectionNamedByType()
                ? row.section()
                : row.isSymbolNamedByType() ? row.givenName() : null;
        if (name != null && !row.isLeftOutOfBuild() && seen.add(name)) {
          renamed.put(current(table, row, name), name);
        }
      }
    }
    return renamed;
  }
}
