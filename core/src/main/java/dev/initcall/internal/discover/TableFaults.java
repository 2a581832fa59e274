package dev.initcall.internal.discover;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.FindMessage;
import dev.initcall.internal.message.LoadFailure;
import dev.initcall.spi.EntryTable;
import java.io.File;
import java.io.IOException;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Explains why a table cannot be used. */
final class TableFaults {
  private TableFaults() {}

  static String unloadable(String table, String origin, Throwable cause) {
    if (cause instanceof ClassNotFoundException) {
      String damage = damageIn(new File(origin), table.replace('.', '/') + ".class");
      if (damage != null) {
        return FindMessage.TABLE_UNREADABLE.format(table, origin, damage);
      } else if (cause.getCause() == null) {
        return FindMessage.TABLE_MISSING.format(table, origin);
      }
    }
    String why = LoadFailure.explain(cause);
    return why == null
        ? FindMessage.TABLE_DAMAGED.format(table, origin, Log.describe(cause))
        : FindMessage.TABLE_NOT_LOADED.format(table, origin, Log.describe(cause), why);
  }

  /** A loader that cannot read a class, or its jar's manifest, says only that it is not found. */
  private static @Nullable String damageIn(File origin, String classFile) {
    if (!origin.isFile()) {
      File file = new File(origin, classFile);
      return file.exists() && !file.canRead() ? "its class file may not be read" : null;
    }
    String part = "its manifest";
    try (JarFile jar = new JarFile(origin, false)) {
      jar.getManifest();
      part = "its class file";
      ZipEntry entry = jar.getEntry(classFile);
      if (entry != null) {
        jar.getInputStream(entry).readAllBytes();
      }
      return null;
    } catch (IOException e) {
      return part + " is damaged: " + e.getMessage();
    }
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
