package dev.initcall.internal.discover;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.FindMessage;
import dev.initcall.internal.message.LoadFailure;
import dev.initcall.spi.EntryTable;

/** Explains why a table cannot be used. */
final class TableFaults {
  private TableFaults() {}

  static String unloadable(String table, String origin, Throwable cause) {
    if (cause instanceof ClassNotFoundException && cause.getCause() == null) {
      return FindMessage.TABLE_MISSING.format(table, origin);
    }
    String why = LoadFailure.explain(cause);
    return why == null
        ? FindMessage.TABLE_DAMAGED.format(table, origin, Log.describe(cause))
        : FindMessage.TABLE_NOT_LOADED.format(table, origin, Log.describe(cause), why);
  }

  /** Returns whether the class is a table of another copy of initcall, such as a relocated one. */
  static boolean isForeign(Class<?> type) {
    Class<?> base = type.getSuperclass();
    return base != null
        && base != EntryTable.class
        && base.getSimpleName().equals(EntryTable.class.getSimpleName());
  }

  static String notOurs(Class<?> type, String origin) {
    return isForeign(type)
        ? FindMessage.FOREIGN_TABLE.format(type.getName(), origin)
        : FindMessage.TABLE_DAMAGED.format(type.getName(), origin, "it is not a generated table");
  }
}
