package dev.initcall.internal.discover;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.spi.EntryTable;

/** Explains why a table cannot be used. */
final class TableFaults {
  static final String NO_TABLES =
      "no initcall table was found, so nothing will run. The likely causes: initcall-processor is"
          + " not on the compiler's processor path (JDK 23 and later ignore a processor on the"
          + " class path: use -processorpath, Maven's annotationProcessorPaths or Gradle's"
          + " annotationProcessor); the plugin jars are not on the class path, or their modules"
          + " are not resolved (--add-modules); or packaging dropped META-INF/services";

  private TableFaults() {}

  static String unloadable(String table, String origin, Throwable cause) {
    if (cause instanceof ClassNotFoundException) {
      return about(table, origin)
          + " is listed but missing, and its entries with it; rebuild from clean, and keep the"
          + " generated InitTable_* classes when shrinking or minimising";
    }
    return about(table, origin)
        + " is damaged or cannot be loaded ("
        + cause
        + "); rebuild it from clean, or upgrade initcall and the JDK to those it was built with";
  }

  static String unknownFormat(String table, String origin, int format) {
    return about(table, origin)
        + " has format version "
        + format
        + ", and this runtime reads up to "
        + TableFormat.VERSION
        + "; upgrade initcall-core to the newer version that it was built with";
  }

  /** Whether the class is a sound table of another copy of the runtime, such as a relocated one. */
  static boolean isForeign(Class<?> type) {
    Class<?> base = type.getSuperclass();
    return base != null
        && base != EntryTable.class
        && base.getSimpleName().equals(EntryTable.class.getSimpleName());
  }

  static String notOurs(Class<?> type, String origin) {
    return about(type.getName(), origin)
        + (isForeign(type)
            ? " belongs to another copy of initcall, so its entries do not run here; if they"
                + " should, use one initcall-annotations, relocated alike in every jar"
            : " is damaged: it is not a generated table; rebuild it from clean");
  }

  static String markersDropped(String origin) {
    return "packaging dropped the *"
        + TableFormat.MARKER_SUFFIX
        + " files from "
        + origin
        + ", so the tables of jars merged into it may be lost; keep those files, each beside its"
        + " class";
  }

  private static String about(String table, String origin) {
    return "the table " + table + " of " + origin;
  }
}
