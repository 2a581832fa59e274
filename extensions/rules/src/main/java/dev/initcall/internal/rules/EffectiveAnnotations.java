package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.OF_ENTRIES;

import dev.initcall.internal.model.AnnotationUse;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * The annotations on one declaration, together with those that its macros carry. Macros are
 * expanded in the order of their names, so the order in which they are written means nothing.
 */
final class EffectiveAnnotations {
  private final Macros macros;
  private final Macros.Expansion written;
  private final List<AnnotationUse> found = new ArrayList<>();
  private boolean isComplete = true;

  EffectiveAnnotations(List<AnnotationUse> annotations, Macros macros) {
    this.macros = macros;
    written = new Macros.Expansion("", macros.withRepeated(annotations), List.of());
    collect(written, new HashSet<>());
  }

  /** Returns false if an annotation's class is absent, since that annotation may be a macro. */
  boolean isComplete() {
    return isComplete;
  }

  boolean makesEntry() {
    return found.stream().anyMatch(each -> OF_ENTRIES.contains(each.type()));
  }

  boolean has(String type) {
    return AnnotationUse.find(found, type) != null;
  }

  /** Returns the annotations of one class, the direct ones first. */
  List<AnnotationUse> all(String type) {
    return found.stream().filter(each -> each.type().equals(type)).toList();
  }

  /**
   * Returns one use of each macro and of each container of macros, a direct one if there is one.
   */
  Collection<AnnotationUse> macros() {
    Map<String, AnnotationUse> byName = new TreeMap<>();
    for (AnnotationUse each : found) {
      if (isOrHoldsMacro(each)) {
        byName.putIfAbsent(each.type(), each);
      }
    }
    return byName.values();
  }

  /**
   * Returns the {@code @InitCall}s that apply. One on the declaration itself overrides those of all
   * macros. One on a macro overrides those of the macros that it carries, even if the declaration
   * has those macros too.
   */
  List<AnnotationUse> initCalls() {
    List<Macros.Expansion> holders = new ArrayList<>();
    addHoldersOfInitCall(written, new HashSet<>(), holders);
    List<AnnotationUse> counted = new ArrayList<>();
    for (Macros.Expansion holder : holders) {
      if (holders.stream().noneMatch(other -> overrides(other.macro(), holder.macro()))) {
        counted.add(Objects.requireNonNull(AnnotationUse.find(holder.annotations(), INIT_CALL)));
      }
    }
    return counted;
  }

  private void collect(Macros.Expansion expansion, Set<Object> seen) {
    found.addAll(expansion.annotations());
    for (Macros.Expansion next : expandMacrosIn(expansion, seen)) {
      collect(next, seen);
    }
  }

  private void addHoldersOfInitCall(
      Macros.Expansion expansion, Set<Object> seen, List<Macros.Expansion> holders) {
    if (AnnotationUse.find(expansion.annotations(), INIT_CALL) != null) {
      holders.add(expansion);
      return;
    }
    for (Macros.Expansion next : expandMacrosIn(expansion, seen)) {
      addHoldersOfInitCall(next, seen, holders);
    }
  }

  /** Expands the macros among the annotations, except those seen before with the same arguments. */
  private List<Macros.Expansion> expandMacrosIn(Macros.Expansion above, Set<Object> seen) {
    List<Macros.Expansion> below = new ArrayList<>();
    for (AnnotationUse use : above.annotations()) {
      isComplete &= !macros.isUnknown(use.type());
      if (macros.isMacro(use.type())) {
        Macros.Expansion next = macros.expand(use, above.handed());
        boolean takesArguments =
            !macros.aliasesOf(use.type()).isEmpty() || !above.handed().isEmpty();
        if (seen.add(takesArguments ? next : use.type())) {
          below.add(next);
        }
      }
    }
    below.sort(Comparator.comparing(Macros.Expansion::macro));
    return below;
  }

  private boolean overrides(String macro, String other) {
    return macros.allCarriedBy(macro).contains(other)
        && !macros.allCarriedBy(other).contains(macro);
  }

  private boolean isOrHoldsMacro(AnnotationUse use) {
    return Macros.mayBeMacro(use.type())
        && macros.withRepeated(List.of(use)).stream().anyMatch(each -> macros.isMacro(each.type()));
  }
}
