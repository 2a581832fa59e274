package dev.initcall.internal.rules;

import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.ClassDeclaration;
import dev.initcall.internal.rules.model.Declaration.Trait;
import dev.initcall.internal.rules.model.TypeUse;
import dev.initcall.internal.rules.model.Unresolved;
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

  /** The inherited macros that have no effect, each with the class on which it stands. */
  final Map<String, ClassDeclaration> ignored = new TreeMap<>();

  /**
   * False if a superclass or the class of one of its annotations is absent, or is yet to be
   * generated.
   */
  boolean isComplete = true;

  private final Rules rules;

  Inheritance(ClassDeclaration type, Rules rules) {
    this.rules = rules;
    annotations = new ArrayList<>(type.annotations());
    if (type.is(Trait.ABSTRACT)) {
      annotations.removeIf(each -> inheritedMacros(each).anyMatch(rules.macros::makesEntry));
    } else if (!type.is(Trait.LOCAL)) {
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
    for (AnnotationUse use : superclass.annotations()) {
      isComplete &= !Macros.isCandidate(use.type()) || rules.macros.get(use.type()).type() != null;
      String macro = inheritedMacros(use).findFirst().orElse(null);
      if (macro == null || AnnotationUse.find(nearer, macro) != null) {
        continue;
      }
      if (superclass.is(Trait.ABSTRACT) && rules.macros.makesEntry(macro)) {
        annotations.add(use);
        ignored.remove(macro);
      } else {
        ignored.putIfAbsent(macro, superclass);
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

  private @Nullable ClassDeclaration superclassOf(ClassDeclaration type) {
    List<TypeUse> supertypes = type.supertypes();
    if (supertypes.isEmpty() || supertypes.get(0).name().startsWith("java.")) {
      return null;
    }
    ClassDeclaration superclass =
        supertypes.get(0).is(Unresolved.MARK) ? null : rules.types.classOf(supertypes.get(0));
    isComplete &= superclass != null;
    return superclass;
  }
}
