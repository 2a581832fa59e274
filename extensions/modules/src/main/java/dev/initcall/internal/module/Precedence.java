package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.Host;
import dev.initcall.spi.EntryTable;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which classes a module takes from its own files even if others have them too. */
final class Precedence {
  private static final String INITCALL = packageOf(EntryTable.class.getPackageName()) + ".";

  private final boolean isIsolated;
  private final Set<String> sharedTrees;

  /** The classes that hold the module's own entries, with their outer classes and packages. */
  private final Set<String> entryHolders = new HashSet<>();

  private final Set<String> linkedPackages = new HashSet<>();

  /** The host's tables while a module's are being loaded, and else null. */
  private @Nullable Set<String> hostTables;

  /** Takes the packages that are shared with their subpackages. */
  Precedence(boolean isIsolated, Set<String> sharedTrees) {
    this.isIsolated = isIsolated;
    this.sharedTrees = sharedTrees;
  }

  /**
   * Returns the precedence for loading a module's tables. A table that the host has too comes from
   * the host. Any other comes straight from the module, which saves a slow search of the host.
   */
  static Precedence forTables(Host host) {
    Precedence precedence = new Precedence(false, Set.of());
    precedence.hostTables = new HashSet<>();
    for (Table table : host.found().tables()) {
      precedence.hostTables.add(table.code().getClass().getName());
    }
    return precedence;
  }

  /** Makes an entry's class the module's own, with all classes of the same source nest. */
  void own(Row row) {
    String name = row.owner().replace('$', '.');
    while (!name.isEmpty() && entryHolders.add(name)) {
      name = packageOf(name);
    }
  }

  /** Shares the package of a type through which the module is linked. */
  void shareLinked(String type) {
    linkedPackages.add(packageOf(type));
  }

  boolean isOwnFirst(String className) {
    if (hostTables != null) {
      return className.startsWith(TableFormat.CLASS_PREFIX, className.lastIndexOf('.') + 1)
          && !hostTables.contains(className);
    }
    return holdsEntries(className) || (isIsolated && !isShared(className));
  }

  boolean holdsEntries(String className) {
    int nested = className.indexOf('$', className.lastIndexOf('.') + 2);
    return entryHolders.contains(nested < 0 ? className : className.substring(0, nested));
  }

  /** Returns whether even an isolated module takes a class from others. */
  boolean isShared(String className) {
    String name = packageOf(className);
    if (className.startsWith(INITCALL)
        || linkedPackages.contains(name)
        || Jdk.PACKAGES.contains(name)) {
      return true;
    }
    while (!name.isEmpty() && !sharedTrees.contains(name)) {
      name = packageOf(name);
    }
    return !name.isEmpty();
  }

  /** Returns what stands before the last dot, or the empty string. */
  static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  /** Only isolation and its diagnosis need this list. */
  private static final class Jdk {
    static final Set<String> PACKAGES = new HashSet<>();

    static {
      for (Module module : ModuleLayer.boot().modules()) {
        if (module.getName().startsWith("java.") || module.getName().startsWith("jdk.")) {
          PACKAGES.addAll(module.getPackages());
        }
      }
    }
  }
}
