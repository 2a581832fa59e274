package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.ALIAS_FOR;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CLASS;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CONFIG;
import static dev.initcall.internal.rules.OwnAnnotations.MATCH;
import static dev.initcall.internal.rules.OwnAnnotations.OF_ENTRIES;
import static dev.initcall.internal.rules.OwnAnnotations.PREFIX;

import dev.initcall.internal.format.MethodVersion;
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

/**
 * Looks macros up, and works out what one use of a macro stands for. An annotation type is a macro
 * if it carries an annotation of initcall, directly or through other annotations.
 */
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
   * @param handed the values that aliases hand on to the macros that this macro carries
   */
  record Expansion(String macro, List<AnnotationUse> annotations, List<AnnotationUse> handed) {}

  private final TypeSystem types;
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

  /**
   * Returns whether an annotation may be a macro, but its class or one that it carries is absent.
   */
  boolean isUnknown(String name) {
    return mayBeMacro(name)
        && (isAbsent(name) || allCarriedBy(name).stream().anyMatch(this::isAbsent));
  }

  List<Alias> aliasesOf(String name) {
    ClassDeclaration type = types.find(name);
    return type == null ? List.of() : type.members().stream().flatMap(Alias::on).toList();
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
        && AnnotationUse.find(carriedBy(name), "java.lang.annotation.Inherited") != null;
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
  Expansion expand(AnnotationUse use, List<AnnotationUse> fromAbove) {
    List<AnnotationUse> annotations = new ArrayList<>(carriedBy(use.type()));
    List<AnnotationUse> handed = new ArrayList<>();
    for (Alias alias : aliasesOf(use.type())) {
      handed.add(alias.valueIn(use));
      if (alias.annotation().startsWith(PREFIX)
          && AnnotationUse.find(annotations, alias.annotation()) == null
          && !isTakenFurtherDown(use.type(), alias.annotation())) {
        annotations.add(new AnnotationUse(alias.annotation(), Map.of()));
      }
    }
    handed.removeAll(fromAbove); // Otherwise macros that carry each other would expand for ever.
    handed.addAll(fromAbove);
    handed.forEach(values -> annotations.replaceAll(each -> each.with(values)));
    handed.removeIf(values -> AnnotationUse.find(annotations, values.type()) != null);
    return new Expansion(use.type(), annotations, handed);
  }

  boolean isAbsent(String name) {
    return mayBeMacro(name) && !MethodVersion.isPlatformType(name) && types.find(name) == null;
  }

  /** Returns the annotations that stand on an annotation type itself. */
  private List<AnnotationUse> carriedBy(String name) {
    ClassDeclaration type = types.find(name);
    return type == null ? List.of() : withRepeated(type.annotations());
  }

  /** Returns whether a macro that this one carries has the annotation that an alias sets. */
  private boolean isTakenFurtherDown(String macro, String target) {
    Set<String> below = new HashSet<>();
    carriedBy(macro).forEach(each -> addCarried(each.type(), macro, below));
    return below.contains(target) && !ADDITIVE.contains(target);
  }

  private Set<String> addCarried(String name, String avoided, Set<String> carried) {
    if (mayBeMacro(name) && !name.equals(avoided)) {
      for (Alias alias : aliasesOf(name)) {
        // An alias for a foreign annotation still makes this a macro, so that the alias is checked.
        carried.add(alias.annotation().startsWith(PREFIX) ? alias.annotation() : ALIAS_FOR);
      }
      for (AnnotationUse each : carriedBy(name)) {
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
