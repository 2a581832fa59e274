package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.ALIAS_FOR;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CLASS;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CONFIG;
import static dev.initcall.internal.rules.OwnAnnotations.MATCH;
import static dev.initcall.internal.rules.OwnAnnotations.OF_ENTRIES;
import static dev.initcall.internal.rules.OwnAnnotations.PREFIX;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.TypeUse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Looks macros up, and works out what one use of a macro stands for. */
final class Macros {
  /**
   * Keys and conditions add up, so an alias never replaces those of a macro that this macro
   * carries.
   */
  private static final Set<String> ADDITIVE = Set.of(MATCH, IF_CONFIG, IF_CLASS);

  /**
   * The annotations on a declaration, or on a macro once its aliases have been applied.
   *
   * @param macro the empty string for the declaration itself
   * @param handed the values that aliases hand to the annotations of macros that this macro
   *     carries, by annotation and then by member
   */
  record Expansion(
      String macro, List<AnnotationUse> annotations, Map<String, Map<String, Object>> handed) {}

  private final TypeSystem types;
  private final Map<String, Macro> byName = new HashMap<>();
  private final Map<String, Set<String>> carriedByName = new HashMap<>();

  Macros(TypeSystem types) {
    this.types = types;
  }

  /** Returns false for the annotations of initcall, Java and Kotlin, which are never macros. */
  static boolean mayBeMacro(String annotation) {
    return !annotation.startsWith("java.")
        && !annotation.startsWith("kotlin.")
        && !annotation.startsWith(PREFIX);
  }

  Macro get(String name) {
    Macro macro = byName.get(name);
    if (macro == null) {
      ClassDeclaration type = types.find(name);
      macro =
          type == null
              ? new Macro(name, null, List.of(), List.of())
              : new Macro(name, type, withRepeated(type.annotations()), Macro.aliasesOf(type));
      byName.put(name, macro);
    }
    return macro;
  }

  /** Returns the annotations that a macro carries or has aliases for, however indirectly. */
  Set<String> allCarriedBy(String name) {
    return carriedByName.computeIfAbsent(name, key -> addCarried(name, "", new HashSet<>()));
  }

  boolean isMacro(String name) {
    return mayBeMacro(name)
        && allCarriedBy(name).stream().anyMatch(each -> each.startsWith(PREFIX));
  }

  boolean isInherited(String name) {
    return isMacro(name)
        && AnnotationUse.find(get(name).carried(), "java.lang.annotation.Inherited") != null;
  }

  boolean makesEntry(String name) {
    return !Collections.disjoint(allCarriedBy(name), OF_ENTRIES);
  }

  /**
   * Returns the given annotations, followed by the repeated annotations inside any
   * {@code @Repeatable} container among them.
   */
  List<AnnotationUse> withRepeated(List<AnnotationUse> annotations) {
    List<AnnotationUse> all = new ArrayList<>(annotations);
    for (AnnotationUse each : annotations) {
      if (each.values().get("value") instanceof List<?> values) {
        for (Object value : values) {
          if (value instanceof AnnotationUse repeated
              && isContainer(each.type(), repeated.type())) {
            all.add(repeated);
          }
        }
      }
    }
    return all;
  }

  /**
   * Returns the annotations that one use of a macro directly stands for. A value in {@code
   * fromAbove}, which an outer macro hands down, overrides the value of this macro's own alias.
   */
  Expansion expand(AnnotationUse use, Map<String, Map<String, Object>> fromAbove) {
    Macro macro = get(use.type());
    Map<String, Map<String, Object>> handed = macro.valuesFrom(use);
    List<AnnotationUse> annotations = new ArrayList<>(macro.carried());
    for (String target : handed.keySet()) {
      if (target.startsWith(PREFIX)
          && !isTakenFurtherDown(macro, target)
          && AnnotationUse.find(annotations, target) == null) {
        annotations.add(new AnnotationUse(target, Map.of()));
      }
    }
    fromAbove.forEach(
        (target, values) -> handed.computeIfAbsent(target, key -> new TreeMap<>()).putAll(values));
    annotations.replaceAll(each -> each.with(handed.getOrDefault(each.type(), Map.of())));
    handed.keySet().removeIf(target -> AnnotationUse.find(annotations, target) != null);
    return new Expansion(macro.name(), annotations, handed);
  }

  /** Returns whether a macro that this one carries has the annotation that an alias sets. */
  private boolean isTakenFurtherDown(Macro macro, String target) {
    Set<String> below = new HashSet<>();
    macro.carried().forEach(each -> addCarried(each.type(), macro.name(), below));
    return below.contains(target) && !ADDITIVE.contains(target);
  }

  private Set<String> addCarried(String name, String avoided, Set<String> carried) {
    if (mayBeMacro(name) && !name.equals(avoided)) {
      Macro macro = get(name);
      for (Macro.Alias alias : macro.aliases()) {
        // An alias for a foreign annotation still makes this a macro, so that the alias is checked.
        carried.add(alias.annotation().startsWith(PREFIX) ? alias.annotation() : ALIAS_FOR);
      }
      for (AnnotationUse each : macro.carried()) {
        if (carried.add(each.type())) {
          addCarried(each.type(), avoided, carried);
        }
      }
    }
    return carried;
  }

  private boolean isContainer(String container, String repeated) {
    if (!mayBeMacro(repeated)) {
      return container.startsWith(PREFIX);
    }
    ClassDeclaration type = types.find(repeated);
    AnnotationUse repeatable =
        type == null ? null : type.annotation("java.lang.annotation.Repeatable");
    return repeatable != null
        && repeatable.values().get("value") instanceof TypeUse named
        && named.is(container);
  }
}
