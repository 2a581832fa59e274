package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Linker;
import dev.initcall.spi.EntryTable;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Decides which classes and entries a module takes from its own files if others have them too. */
final class Precedence {
  private static final String INITCALL = packageOf(EntryTable.class.getPackageName()) + ".";

  /** The {@link Linker#identity} of each of the module's own entries. */
  final Set<String> entries = new HashSet<>();

  private final Descriptor descriptor;
  private final Host host;

  /** The classes that hold the module's own entries, with their outer classes and packages. */
  private final Set<String> entryHolders = new HashSet<>();

  private final Set<String> linkedPackages = new HashSet<>();

  /** Whether all entries and linked types are known. Until then only tables are loaded. */
  boolean isSettled;

  Precedence(Descriptor descriptor, Host host) {
    this.descriptor = descriptor;
    this.host = host;
  }

  /** Makes an entry the module's own, and with it the outer and nested classes of its class. */
  void own(Row row) {
    entries.add(Linker.identity(row));
    String name = row.owner().replace('$', '.');
    while (!name.isEmpty() && entryHolders.add(name)) {
      name = packageOf(name);
    }
  }

  /**
   * Shares the package of a type through which the module is linked, and those of all types that
   * its members take and return, since their objects cross between the module and its users.
   */
  void shareLinked(Class<?> linked) {
    Set<String> seen = new HashSet<>();
    for (Deque<Class<?>> open = new ArrayDeque<>(List.of(linked)); !open.isEmpty(); ) {
      Class<?> type = open.remove();
      if (!Jdk.PACKAGES.contains(type.getPackageName()) && !type.getName().startsWith(INITCALL)) {
        linkedPackages.add(type.getPackageName());
        for (String name : namesShownBy(type)) {
          try {
            if (name.contains(".") && seen.add(name)) {
              open.add(Class.forName(name, false, type.getClassLoader()));
            }
          } catch (ClassNotFoundException | LinkageError e) {
            // No object of an absent class can cross.
          }
        }
      }
    }
  }

  boolean isOwnFirst(String className) {
    if (!isSettled) {
      int simpleName = className.lastIndexOf('.') + 1;
      return className.startsWith(TableFormat.CLASS_PREFIX, simpleName) && isOwnTable(className);
    }
    return holdsEntries(className) || (descriptor.isIsolated && !isShared(className));
  }

  boolean holdsEntries(String className) {
    int nested = className.indexOf('$', className.lastIndexOf('.') + 2);
    return entryHolders.contains(nested < 0 ? className : className.substring(0, nested));
  }

  /** Returns whether even an isolated module takes a class from the host or a required module. */
  boolean isShared(String className) {
    String name = packageOf(className);
    if (className.startsWith(INITCALL)
        || linkedPackages.contains(name)
        || Jdk.PACKAGES.contains(name)) {
      return true;
    }
    while (!name.isEmpty() && !host.settings().shared().contains(name)) {
      name = packageOf(name);
    }
    return !name.isEmpty();
  }

  /** Returns what stands before the last dot, or the empty string. */
  static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  /**
   * Returns whether to load a table from the module's own files first. An isolated module must,
   * since a table in a shared package may list classes of other packages. Another module does if no
   * other loader can have the table, which saves a slow search.
   */
  private boolean isOwnTable(String className) {
    boolean mayBeElsewhere = !descriptor.requires.isEmpty();
    for (Table table : host.found().tables()) {
      mayBeElsewhere |= table.code().getClass().getName().equals(className);
    }
    return descriptor.isIsolated || !mayBeElsewhere;
  }

  /** Returns the words of a class's public and protected declarations, generic parts included. */
  private static List<String> namesShownBy(Class<?> type) {
    StringJoiner text = new StringJoiner(" ").add(type.toGenericString());
    try {
      text.add(Arrays.toString(type.getGenericInterfaces()) + type.getGenericSuperclass());
      Stream.of(type.getFields()).forEach(field -> text.add(field.getGenericType().getTypeName()));
      Stream.<Executable>concat(
              Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
          .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
          .forEach(member -> text.add(member.toGenericString()));
    } catch (LinkageError | TypeNotPresentException e) {
      // The members cannot be listed, because one names an absent class.
    }
    // A word before an opening bracket is the name of a member.
    return List.of(text.toString().split("[^ ]*\\(|\\.\\.\\.|[ ,&<>)\\[\\]]"));
  }

  /** Lists the JDK's packages on first use, since only isolated modules and checks need them. */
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
