package dev.initcall.internal.module;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.SymbolTable;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The modules, initcalls and symbols that a module offers, and those that it names. Each kind of
 * name has a prefix, so that one set can hold all three.
 */
final class References {
  private static final String SYMBOL = "symbol ";
  private static final String MODULE = "module ";
  private static final String INITCALL = "initcall ";

  private final Set<String> offered = new HashSet<>();

  /** What the module cannot work without: its requirements, needs and strong imports. */
  private final Set<String> needed = new HashSet<>();

  /** The symbols that it takes from another module if one has them. */
  private final Set<String> wanted = new HashSet<>();

  private final Set<String> after = new HashSet<>();
  private final Set<String> before = new HashSet<>();

  /** Adds the names in a module's rows. An import that {@code defined} has is not needed. */
  void add(Descriptor descriptor, List<Row> rows, SymbolTable defined) {
    Set<String> strong = new HashSet<>();
    for (Row row : rows) {
      if (row.section().equals(Sections.SYMBOLS)) {
        offered.add(SYMBOL + row.givenName());
        if (!row.isWeak()) {
          strong.add(SYMBOL + row.givenName());
        }
      } else if (row.isInitcall()) {
        addInitcalls(List.of(row.name(), row.owner()), offered);
      }
      if (row.hasAttributes()) {
        addInitcalls(row.needs(), needed);
        addInitcalls(row.after(), after);
        addInitcalls(row.before(), before);
        for (Parameter parameter : row.parameters()) {
          if (!parameter.isKernel()) {
            wanted.add(SYMBOL + parameter.symbol());
            if (!parameter.isWeak() && defined.get(parameter.symbol()) == null) {
              needed.add(SYMBOL + parameter.symbol());
            }
          }
        }
      }
    }
    // What a module has itself needs no other module, but another may override a weak export.
    wanted.removeAll(strong);
    needed.removeAll(offered);
    after.removeAll(offered);
    before.removeAll(offered);
    offered.add(MODULE + descriptor.name);
    for (String name : descriptor.requires.keySet()) {
      needed.add(MODULE + name);
    }
  }

  boolean needs(References other) {
    return other.offersAny(needed);
  }

  /** Returns whether this module must start before another, because it says so. */
  boolean precedes(References other) {
    return other.offersAny(before);
  }

  /** Returns whether this module's links depend on another being there. */
  boolean linksTo(References other) {
    return needs(other) || (!other.equals(this) && other.offersAny(wanted));
  }

  /** Returns whether this module starts after another, for any reason. */
  boolean follows(References other) {
    return linksTo(other) || other.offersAny(after) || other.precedes(this);
  }

  private boolean offersAny(Set<String> names) {
    return !names.isEmpty() && !Collections.disjoint(offered, names);
  }

  /** A nested class may be written with a dot or with {@code $}. */
  private static void addInitcalls(List<String> names, Set<String> into) {
    for (String name : names) {
      into.add(INITCALL + name.replace('$', '.'));
    }
  }
}
