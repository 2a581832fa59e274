package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.IF_CLASS;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CONFIG;

import dev.initcall.internal.format.AnnotationUse;
import dev.initcall.internal.format.TypeUse;
import dev.initcall.internal.format.Unresolved;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Applies {@code @Inherited} macros to a class. One that makes an entry passes from an abstract
 * class to its concrete subclasses. Any other has no effect on a subclass.
 */
final class InheritedMacros {
  /** The annotations that count for the class. */
  final List<AnnotationUse> annotations;

  /**
   * The annotations that seem to apply to the class but do not, each with the superclass on which
   * it stands.
   */
  final Map<String, ClassDeclaration> ignored = new TreeMap<>();

  /**
   * False if a superclass or the class of one of its annotations is absent, or is yet to be
   * generated.
   */
  boolean isComplete = true;

  private final Declaration declaration;
  private final Rules rules;

  /** Anything but a class keeps the annotations that it has. */
  InheritedMacros(Declaration declaration, Rules rules) {
    this.declaration = declaration;
    this.rules = rules;
    annotations = new ArrayList<>(declaration.annotations());
    if (declaration instanceof ClassDeclaration type && type.kind() == Kind.CLASS) {
      if (type.is(Trait.ABSTRACT)) {
        annotations.removeIf(this::isPassedOn);
      } else {
        for (ClassDeclaration superclass : superclassesOf(type)) {
          inheritFrom(superclass);
        }
      }
    }
  }

  /** Returns whether the class or a superclass has an inherited macro that makes entries. */
  boolean hasMacroInLineage() {
    ClassDeclaration type = (ClassDeclaration) declaration;
    return Stream.concat(Stream.of(type), superclassesOf(type).stream())
        .flatMap(each -> each.annotations().stream())
        .anyMatch(this::isPassedOn);
  }

  private void inheritFrom(ClassDeclaration superclass) {
    List<AnnotationUse> nearer = rules.macros.unwrap(annotations);
    boolean passesEntry = false;
    for (AnnotationUse use : superclass.annotations()) {
      isComplete &= !Macros.isCandidate(use.type()) || rules.macros.get(use.type()).type() != null;
      String macro = inheritedMacrosIn(use).findFirst().orElse(null);
      if (macro == null || AnnotationUse.find(nearer, macro) != null) {
        continue;
      }
      if (superclass.is(Trait.ABSTRACT)
          && !declaration.is(Trait.LOCAL)
          && rules.macros.makesEntry(macro)) {
        annotations.add(use);
        ignored.remove(macro);
        passesEntry = true;
      } else if (superclass.is(Trait.ABSTRACT) || !declaration.is(Trait.LOCAL)) {
        ignored.putIfAbsent(macro, superclass);
      }
    }
    if (passesEntry) {
      ignoreConditionsOf(superclass, nearer);
    }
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

  /** Returns the superclasses outside the JDK, the nearest first. */
  private List<ClassDeclaration> superclassesOf(ClassDeclaration type) {
    List<ClassDeclaration> all = new ArrayList<>();
    List<TypeUse> above = type.supertypes();
    while (!above.isEmpty() && !above.get(0).name().startsWith("java.")) {
      ClassDeclaration superclass =
          above.get(0).is(Unresolved.MARK) ? null : rules.types.classOf(above.get(0));
      isComplete &= superclass != null;
      if (superclass == null || all.contains(superclass)) {
        break;
      }
      all.add(superclass);
      above = superclass.supertypes();
    }
    return all;
  }
}
