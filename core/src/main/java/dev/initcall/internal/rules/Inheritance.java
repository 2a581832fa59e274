package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.IF_CLASS;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CONFIG;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.model.Unresolved;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@code @Inherited} macros to a class. One that makes an entry passes from an abstract
 * class to its concrete subclasses. Any other has no effect on a subclass.
 */
final class Inheritance {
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

  private final ClassDeclaration type;
  private final Rules rules;

  Inheritance(ClassDeclaration type, Rules rules) {
    this.type = type;
    this.rules = rules;
    annotations = new ArrayList<>(type.annotations());
    if (type.is(Trait.ABSTRACT)) {
      annotations.removeIf(each -> inheritedMacros(each).anyMatch(rules.macros::makesEntry));
    } else {
      Set<String> seen = new HashSet<>();
      for (ClassDeclaration each = superclassOf(type);
          each != null && seen.add(each.name());
          each = superclassOf(each)) {
        inheritFrom(each);
      }
    }
  }

  private void inheritFrom(ClassDeclaration superclass) {
    List<AnnotationUse> nearer = rules.macros.unwrap(annotations);
    boolean passesEntry = false;
    for (AnnotationUse use : superclass.annotations()) {
      isComplete &= !Macros.isCandidate(use.type()) || rules.macros.get(use.type()).type() != null;
      String macro = inheritedMacros(use).findFirst().orElse(null);
      if (macro == null || AnnotationUse.find(nearer, macro) != null) {
        continue;
      }
      if (superclass.is(Trait.ABSTRACT)
          && !type.is(Trait.LOCAL)
          && rules.macros.makesEntry(macro)) {
        annotations.add(use);
        ignored.remove(macro);
        passesEntry = true;
      } else if (superclass.is(Trait.ABSTRACT) || !type.is(Trait.LOCAL)) {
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

  /**
   * Returns the name of the annotation, or of those that it repeats, if that is an inherited macro.
   */
  private Stream<String> inheritedMacros(AnnotationUse use) {
    return rules.macros.unwrap(List.of(use)).stream()
        .map(AnnotationUse::type)
        .filter(name -> rules.macros.isMacro(name) && rules.macros.get(name).isInherited());
  }

  private @Nullable ClassDeclaration superclassOf(ClassDeclaration subclass) {
    List<TypeUse> supertypes = subclass.supertypes();
    if (supertypes.isEmpty() || supertypes.get(0).name().startsWith("java.")) {
      return null;
    }
    ClassDeclaration superclass =
        supertypes.get(0).is(Unresolved.MARK) ? null : rules.types.classOf(supertypes.get(0));
    isComplete &= superclass != null;
    return superclass;
  }
}
