package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.IF_CLASS;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CONFIG;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.model.Unresolved;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Applies {@code @Inherited} macros to a class. One that makes an entry passes from an abstract
 * class or an interface to the concrete classes below it. Any other has no effect on those.
 */
final class InheritedMacros {
  /** The annotations that count for the class. */
  final List<AnnotationUse> annotations;

  /**
   * The annotations that seem to apply to the class but do not, each with the supertype on which it
   * stands.
   */
  final Map<String, ClassDeclaration> ignored = new TreeMap<>();

  /** False if a supertype, or the class of an annotation on one, is absent or not generated yet. */
  boolean isComplete = true;

  private final Declaration declaration;
  private final Rules rules;

  /** A member or an annotation type keeps the annotations that it has. */
  InheritedMacros(Declaration declaration, Rules rules) {
    this.declaration = declaration;
    this.rules = rules;
    annotations = new ArrayList<>(declaration.annotations());
    if (declaration instanceof ClassDeclaration type && type.kind() != Kind.ANNOTATION) {
      if (passesMacrosOn(type)) {
        annotations.removeIf(this::isPassedOn);
      } else {
        Collection<ClassDeclaration> supertypes = supertypesOf(type);
        supertypes.forEach(each -> inheritFrom(each, supertypes));
      }
    }
  }

  /** Returns whether the class or a supertype has an inherited macro that makes entries. */
  boolean hasMacroInLineage() {
    ClassDeclaration type = (ClassDeclaration) declaration;
    return Stream.concat(Stream.of(type), supertypesOf(type).stream())
        .flatMap(each -> each.annotations().stream())
        .anyMatch(this::isPassedOn);
  }

  /**
   * A macro on a subtype overrides the same macro further up. If unrelated supertypes both have it,
   * both uses count, as if they stood on the class, and the usual rules refuse a conflict.
   */
  private void inheritFrom(ClassDeclaration supertype, Collection<ClassDeclaration> all) {
    boolean canInherit = declaration.kind() == Kind.CLASS && !declaration.is(Trait.LOCAL);
    for (AnnotationUse use : supertype.annotations()) {
      isComplete &= !Macros.isCandidate(use.type()) || rules.macros.get(use.type()).type() != null;
      String macro = inheritedMacrosIn(use).findFirst().orElse(null);
      if (macro == null
          || has(declaration, macro)
          || all.stream()
              .filter(each -> passesMacrosOn(each) && has(each, macro))
              .anyMatch(each -> supertypesOf(each).contains(supertype))) {
        continue;
      }
      if (passesMacrosOn(supertype) && canInherit && rules.macros.makesEntry(macro)) {
        annotations.add(use);
        ignored.remove(macro);
        ignoreConditionsOf(supertype, rules.macros.unwrap(annotations));
      } else if (passesMacrosOn(supertype) || !declaration.is(Trait.LOCAL)) {
        ignored.putIfAbsent(macro, supertype);
      }
    }
  }

  private boolean has(Declaration type, String macro) {
    return AnnotationUse.find(rules.macros.unwrap(type.annotations()), macro) != null;
  }

  private static boolean passesMacrosOn(ClassDeclaration type) {
    return type.isInterface() || (type.kind() == Kind.CLASS && type.is(Trait.ABSTRACT));
  }

  /** A condition that stands beside an inherited macro looks as if it were inherited with it. */
  private void ignoreConditionsOf(ClassDeclaration superclass, List<AnnotationUse> nearer) {
    for (AnnotationUse use : rules.macros.unwrap(superclass.annotations())) {
      String name = use.type();
      boolean isCondition =
          name.equals(IF_CONFIG)
              || name.equals(IF_CLASS)
              || (rules.macros.isMacro(name) && !rules.macros.makesEntry(name));
      if (isCondition && !nearer.contains(use)) {
        ignored.putIfAbsent(name, superclass);
      }
    }
  }

  private boolean isPassedOn(AnnotationUse use) {
    return inheritedMacrosIn(use).anyMatch(rules.macros::makesEntry);
  }

  /** Returns the names of the inherited macros that an annotation is or repeats. */
  private Stream<String> inheritedMacrosIn(AnnotationUse use) {
    return rules.macros.unwrap(List.of(use)).stream()
        .map(AnnotationUse::type)
        .filter(rules.macros::isInherited);
  }

  /** Returns the superclasses and interfaces outside the JDK, the nearest first. */
  private Collection<ClassDeclaration> supertypesOf(ClassDeclaration type) {
    Set<ClassDeclaration> all = new LinkedHashSet<>();
    List<TypeUse> pending = new ArrayList<>(type.supertypes());
    while (!pending.isEmpty()) {
      TypeUse next = pending.remove(0);
      if (!next.name().startsWith("java.")) {
        ClassDeclaration supertype = next.is(Unresolved.MARK) ? null : rules.types.classOf(next);
        isComplete &= supertype != null;
        if (supertype != null && all.add(supertype)) {
          pending.addAll(supertype.supertypes());
        }
      }
    }
    return all;
  }
}
