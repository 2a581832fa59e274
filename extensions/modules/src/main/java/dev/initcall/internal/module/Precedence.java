package dev.initcall.internal.module;

import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.Linker;
import dev.initcall.spi.EntryTable;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which classes and entries a module takes from its own files if others have them too. */
final class Precedence {
  private static final String INITCALL = packageOf(EntryTable.class.getPackageName()) + ".";

  /** The {@link Linker#identity} of each of the module's own entries. */
  final Set<String> entries = new HashSet<>();

  private final boolean isIsolated;
  private final Set<String> sharedTrees;

  /** The classes that hold the module's own entries, with their outer classes and packages. */
  private final Set<String> entryHolders = new HashSet<>();

  private final Set<String> linkedPackages = new HashSet<>();

  /** Until {@link #settle}, the names of the tables to take from the host. Afterwards null. */
  private @Nullable Set<String> hostTables;

  private final boolean asksOthersForTables;

  /** Takes the packages that are shared with their subpackages. */
  Precedence(Descriptor descriptor, Set<String> sharedTrees, Set<String> hostTables) {
    isIsolated = descriptor.isIsolated;
    this.sharedTrees = sharedTrees;
    // An isolated module reads its own copy of each table, and any other the first copy.
    this.hostTables = isIsolated ? Set.of() : hostTables;
    asksOthersForTables = !isIsolated && !descriptor.requires.isEmpty();
  }

  /** Notes that all entries and linked types are known. Until then only tables come first. */
  void settle() {
    hostTables = null;
  }

  /** Makes an entry the module's own, and with it all classes of the same source nest. */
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
    Set<Type> seen = new HashSet<>();
    Deque<Type> open = new ArrayDeque<>(List.of(linked));
    while (!open.isEmpty()) {
      Type type = open.remove();
      try {
        if (seen.add(type)) {
          open.addAll(type instanceof Class<?> plain ? share(plain) : partsOf(type));
        }
      } catch (LinkageError | TypeNotPresentException e) {
        // The type names a class that is absent, so no object of that class can cross.
      }
    }
  }

  boolean isOwnFirst(String className) {
    if (hostTables != null) {
      // To ask the host for a table that it is known not to have would be slow.
      return !asksOthersForTables
          && className.startsWith(TableFormat.CLASS_PREFIX, className.lastIndexOf('.') + 1)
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

  /** Shares a class's package, and returns the types that the class shows to other packages. */
  private List<Type> share(Class<?> type) {
    if (type.isArray()) {
      return List.of(type.getComponentType());
    }
    if (Jdk.PACKAGES.contains(type.getPackageName()) || type.getName().startsWith(INITCALL)) {
      return List.of();
    }
    linkedPackages.add(type.getPackageName());
    List<Type> shown = new ArrayList<>(List.of(type.getGenericInterfaces()));
    shown.add(Objects.requireNonNullElse(type.getGenericSuperclass(), Object.class));
    for (Field field : type.getFields()) {
      shown.add(field.getGenericType());
    }
    List<Executable> members = new ArrayList<>(List.of(type.getDeclaredMethods()));
    Collections.addAll(members, type.getDeclaredConstructors());
    for (Executable member : members) {
      if ((member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
        Collections.addAll(shown, member.getGenericParameterTypes());
        Collections.addAll(shown, member.getGenericExceptionTypes());
        shown.add(member instanceof Method method ? method.getGenericReturnType() : type);
      }
    }
    return shown;
  }

  private static List<Type> partsOf(Type type) {
    List<Type> parts = new ArrayList<>();
    if (type instanceof ParameterizedType generic) {
      parts.add(generic.getRawType());
      Collections.addAll(parts, generic.getActualTypeArguments());
    } else if (type instanceof WildcardType wildcard) {
      Collections.addAll(parts, wildcard.getUpperBounds());
      Collections.addAll(parts, wildcard.getLowerBounds());
    } else if (type instanceof TypeVariable<?> variable) {
      Collections.addAll(parts, variable.getBounds());
    } else if (type instanceof GenericArrayType array) {
      parts.add(array.getGenericComponentType());
    }
    return parts;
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
