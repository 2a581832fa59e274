package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.OF_ENTRIES;

import dev.initcall.internal.model.AnnotationUse;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The annotations on one declaration, together with those that its macros carry. Macros are
 * expanded in the order of their names, so the order in which they are written means nothing.
 */
final class EffectiveAnnotations {
  private final Macros macros;
  private final List<Macros.Expansion> expansions = new ArrayList<>();
  private final List<AnnotationUse> found = new ArrayList<>();
  private boolean isComplete = true;

  EffectiveAnnotations(List<AnnotationUse> annotations, Macros macros) {
    this.macros = macros;
    collect(new Macros.Expansion("", macros.withRepeated(annotations), List.of()));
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
    List<Macros.Expansion> holders = new ArrayList<>(expansions);
    holders.removeIf(each -> AnnotationUse.find(each.annotations(), INIT_CALL) == null);
    return holders.stream()
        .filter(each -> holders.stream().noneMatch(other -> overrides(other.macro(), each.macro())))
        .flatMap(each -> each.annotations().stream())
        .filter(each -> each.type().equals(INIT_CALL))
        .toList();
  }

  /** Adds an expansion and all below it, unless it is there already with the same values. */
  private void collect(Macros.Expansion expansion) {
    if (!expansions.contains(expansion)) {
      expansions.add(expansion);
      found.addAll(expansion.annotations());
      List<AnnotationUse> uses = new ArrayList<>(expansion.annotations());
      uses.sort(Comparator.comparing(AnnotationUse::type));
      for (AnnotationUse use : uses) {
        isComplete &= !macros.isUnknown(use.type());
        if (macros.isMacro(use.type())) {
          collect(macros.expand(use, expansion.handed()));
        }
      }
    }
  }

  private boolean overrides(String macro, String other) {
    return carries(macro, other) && !carries(other, macro);
  }

  /** The empty name stands for the declaration, which is above all of its macros. */
  private boolean carries(String macro, String other) {
    return macro.isEmpty() || macros.allCarriedBy(macro).contains(other);
  }

  private boolean isOrHoldsMacro(AnnotationUse use) {
    return Macros.mayBeMacro(use.type())
        && macros.withRepeated(List.of(use)).stream().anyMatch(each -> macros.isMacro(each.type()));
  }
}
