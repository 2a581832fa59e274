package dev.initcall.internal.module;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The modules, initcalls and symbols that a module offers, and those that it names. Each kind of
 * name has a prefix, so that one set can hold all three.
 */
final class References {
  static final String SYMBOL = "symbol ";
  private static final String MODULE = "module ";
  private static final String INITCALL = "initcall ";

  /** What the module cannot work without: its requirements, needs and strong imports. */
  final Set<String> needed = new HashSet<>();

  /** The symbols that it takes if they are there. */
  final Set<String> wanted = new HashSet<>();

  final Set<String> after = new HashSet<>();
  final Set<String> before = new HashSet<>();

  private final Descriptor descriptor;
  private final List<Row> rows;
  private @Nullable Set<String> offered;

  References(Descriptor descriptor, List<Row> rows) {
    this.descriptor = descriptor;
    this.rows = rows;
    for (Row row : rows) {
      if (row.hasAttributes()) {
        addInitcalls(row.needs(), needed);
        addInitcalls(row.after(), after);
        addInitcalls(row.before(), before);
        for (Parameter parameter : row.parameters()) {
          if (!parameter.isKernel()) {
            (parameter.isWeak() ? wanted : needed).add(SYMBOL + parameter.symbol());
          }
        }
      }
    }
    // What a module has itself needs no other module, but another may override a weak export.
    for (Set<String> names : List.of(needed, wanted, after, before)) {
      if (!names.isEmpty()) {
        names.removeAll(offered());
      }
    }
    for (Row row : rows) {
      if (row.section().equals(Sections.SYMBOLS) && row.isWeak() && isImported(row.givenName())) {
        wanted.add(SYMBOL + row.givenName());
      }
    }
    for (String name : descriptor.requiredNames()) {
      needed.add(MODULE + name);
    }
  }

  /** Most modules name nothing of others, so this is worked out on first use. */
  Set<String> offered() {
    if (offered == null) {
      offered = new HashSet<>(List.of(MODULE + descriptor.name()));
      for (Row row : rows) {
        if (row.section().equals(Sections.SYMBOLS)) {
          offered.add(SYMBOL + row.givenName());
        } else if (Sections.slot(row.section()) != Sections.NO_SLOT) {
          addInitcalls(List.of(row.name(), row.owner()), offered);
        }
      }
    }
    return offered;
  }

  boolean nameAnything() {
    return !(needed.isEmpty() && wanted.isEmpty() && after.isEmpty() && before.isEmpty());
  }

  /** Returns whether this module must start before another, because it says so. */
  boolean precedes(References other) {
    return other.offersAny(before);
  }

  /** Returns whether this module's links depend on another being there. */
  boolean linksTo(References other) {
    return other.offersAny(needed) || other.offersAny(wanted);
  }

  /** Returns whether this module starts after another, for any reason. */
  boolean follows(References other) {
    return linksTo(other) || other.offersAny(after) || other.precedes(this);
  }

  private boolean offersAny(Set<String> names) {
    return !names.isEmpty() && !Collections.disjoint(offered(), names);
  }

  private boolean isImported(String symbol) {
    return rows.stream()
        .flatMap(row -> row.parameters().stream())
        .anyMatch(parameter -> parameter.symbol().equals(symbol));
  }

  /** A nested class may be written with a dot or with {@code $}. */
  private static void addInitcalls(List<String> names, Set<String> into) {
    for (String name : names) {
      into.add(INITCALL + name.replace('$', '.'));
    }
  }
}
