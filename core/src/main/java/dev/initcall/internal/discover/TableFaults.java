package dev.initcall.internal.discover;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.FindMessage;
import dev.initcall.internal.message.LoadFailure;
import dev.initcall.spi.EntryTable;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Explains why a table cannot be used. */
final class TableFaults {
  private TableFaults() {}

  static String unloadable(String table, String origin, Throwable cause) {
    if (cause instanceof ClassNotFoundException) {
      String damage = damageIn(new File(origin), table.replace('.', '/') + ".class");
      if (damage != null) {
        return FindMessage.TABLE_UNREADABLE.format(table, origin, damage);
      } else if (isRepackaged(origin, table)) {
        return FindMessage.BOOT_LAYOUT.format(origin);
      } else if (cause.getCause() == null) {
        return FindMessage.TABLE_MISSING.format(table, origin);
      }
    }
    String why = LoadFailure.explain(cause);
    return why == null
        ? FindMessage.TABLE_DAMAGED.format(table, origin, Log.describe(cause))
        : FindMessage.TABLE_NOT_LOADED.format(table, origin, Log.describe(cause), why);
  }

  /**
   * Warns of a jar whose tables lie under {@code BOOT-INF} or {@code WEB-INF}, unless the jar was
   * started by its own launcher, whose loader has found them.
   */
  static void warnIfRepackaged(TableList list, Set<String> found, List<String> warnings) {
    try {
      List<String> tables = list.tables(new ArrayList<>());
      if (!found.containsAll(tables)) {
        warnings.add(FindMessage.BOOT_LAYOUT.format(list.name));
      }
    } catch (IOException e) {
      warnings.add(FindMessage.CANNOT_SEARCH.format(list.name, e));
    }
  }

  private static boolean isRepackaged(String origin, String table) {
    String path = "-INF/classes/" + table.replace('.', '/') + ".class";
    try (ZipFile jar = new ZipFile(origin)) {
      return jar.getEntry("BOOT" + path) != null || jar.getEntry("WEB" + path) != null;
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Returns what is wrong with a class file or with its jar's manifest, or null. A loader that
   * cannot read either says only that the class is not found.
   */
  private static @Nullable String damageIn(File origin, String classFile) {
    if (!origin.isFile()) {
      File file = new File(origin, classFile);
      return file.exists() && !file.canRead() ? "its class file may not be read" : null;
    }
    String part = "its manifest";
    try (JarFile jar = new JarFile(origin, /* verify= */ false)) {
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

  /** Reports a listed class that was loaded, but is no table that this runtime can read. */
  static void reportUnusable(Class<?> type, String origin, Discovery found) {
    EntryTable table = EntryTable.publishedBy(type);
    Class<?> base = type.getSuperclass();
    String name = type.getName();
    if (table != null) {
      found
          .problems()
          .add(FindMessage.TABLE_FORMAT.format(name, origin, table.format(), TableFormat.VERSION));
    } else if (base != null
        && base != EntryTable.class
        && base.getSimpleName().equals(EntryTable.class.getSimpleName())) {
      // The table belongs to another copy of initcall, such as a relocated one.
      found.warnings().add(FindMessage.FOREIGN_TABLE.format(name, origin));
    } else {
      found
          .problems()
          .add(FindMessage.TABLE_DAMAGED.format(name, origin, "it is not a generated table"));
    }
  }
}
