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
 * Works out which macros a class gets from its supertypes.
 *
 * <p>A macro is inherited only if it has {@code @Inherited}, makes entries, and stands on an
 * abstract class or an interface. It then applies to each concrete, named class below that type,
 * and not to the abstract type itself. Other {@code @Inherited} macros on supertypes are collected
 * in {@link #ignored}, so that the user can be warned.
 */
final class InheritedMacros {
  /**
   * The class's own annotations, plus the macros that it inherits, less those that it passes on.
   */
  final List<AnnotationUse> annotations;

  /**
   * The names of the annotations that a user may expect the class to inherit, although it does not,
   * each with the supertype on which it stands.
   */
  final Map<String, ClassDeclaration> ignored = new TreeMap<>();

  /** False if a supertype, or the class of an annotation on one, is absent or not generated yet. */
  boolean isComplete = true;

  private final Declaration declaration;
  private final Macros macros;
  private final TypeSystem types;

  /**
   * For a member or an annotation type, which inherit nothing, the result is their own annotations.
   */
  InheritedMacros(Declaration declaration, Rules rules) {
    this.declaration = declaration;
    macros = rules.macros;
    types = rules.types;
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
  boolean hasEntryMacroInHierarchy() {
    ClassDeclaration type = (ClassDeclaration) declaration;
    return Stream.concat(Stream.of(type), supertypesOf(type).stream())
        .flatMap(each -> each.annotations().stream())
        .anyMatch(this::isPassedOn);
  }

  /**
   * Adds each {@code @Inherited} macro of one supertype to {@link #annotations} or to {@link
   * #ignored}. If unrelated supertypes have the same macro, both uses are added, and the other
   * rules report any conflict between them.
   */
  private void inheritFrom(ClassDeclaration supertype, Collection<ClassDeclaration> all) {
    boolean canInherit = declaration.kind() == Kind.CLASS && !declaration.is(Trait.LOCAL);
    for (AnnotationUse use : supertype.annotations()) {
      isComplete &= !macros.isAbsent(use.type());
      String macro = inheritedMacrosIn(use).findFirst().orElse(null);
      if (macro == null || isOverridden(macro, supertype, all)) {
        continue;
      }
      if (passesMacrosOn(supertype) && canInherit && macros.makesEntry(macro)) {
        annotations.add(use);
        ignored.remove(macro);
        ignoreConditionsOf(supertype, macros.withRepeated(annotations));
      } else if (passesMacrosOn(supertype) || !declaration.is(Trait.LOCAL)) {
        ignored.putIfAbsent(macro, supertype);
      }
    }
  }

  /** Returns whether the class, or an abstract type between it and the supertype, has the macro. */
  private boolean isOverridden(
      String macro, ClassDeclaration supertype, Collection<ClassDeclaration> all) {
    return has(declaration, macro)
        || all.stream()
            .filter(each -> passesMacrosOn(each) && has(each, macro))
            .anyMatch(each -> supertypesOf(each).contains(supertype));
  }

  private boolean has(Declaration type, String macro) {
    return AnnotationUse.find(macros.withRepeated(type.annotations()), macro) != null;
  }

  private static boolean passesMacrosOn(ClassDeclaration type) {
    return type.isInterface() || (type.kind() == Kind.CLASS && type.is(Trait.ABSTRACT));
  }

  /**
   * Adds the conditions on a supertype to {@link #ignored}, unless the class has them too. A user
   * may expect them to be inherited along with the macro beside them, but they are not.
   */
  private void ignoreConditionsOf(ClassDeclaration supertype, List<AnnotationUse> ofClass) {
    for (AnnotationUse use : macros.withRepeated(supertype.annotations())) {
      String name = use.type();
      boolean isCondition =
          name.equals(IF_CONFIG)
              || name.equals(IF_CLASS)
              || (macros.isMacro(name) && !macros.makesEntry(name));
      if (isCondition && !ofClass.contains(use)) {
        ignored.putIfAbsent(name, supertype);
      }
    }
  }

  private boolean isPassedOn(AnnotationUse use) {
    return inheritedMacrosIn(use).anyMatch(macros::makesEntry);
  }

  /** Returns the names of the inherited macros that an annotation is or repeats. */
  private Stream<String> inheritedMacrosIn(AnnotationUse use) {
    return macros.withRepeated(List.of(use)).stream()
        .map(AnnotationUse::type)
        .filter(macros::isInherited);
  }

  /**
   * Returns the superclasses and interfaces outside the JDK, the nearest first. Clears {@link
   * #isComplete} if one is absent.
   */
  private Collection<ClassDeclaration> supertypesOf(ClassDeclaration type) {
    Set<ClassDeclaration> all = new LinkedHashSet<>();
    List<TypeUse> pending = new ArrayList<>(type.supertypes());
    while (!pending.isEmpty()) {
      TypeUse next = pending.remove(0);
      if (!next.name().startsWith("java.")) {
        ClassDeclaration supertype = next.is(Unresolved.MARK) ? null : types.classOf(next);
        if (supertype == null) {
          isComplete = false;
        } else if (all.add(supertype)) {
          pending.addAll(supertype.supertypes());
        }
      }
    }
    return all;
  }
}
