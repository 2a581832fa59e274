package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.BOOT_PARAM;
import static dev.initcall.internal.rules.OwnAnnotations.EXIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;

import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.Declaration.Trait;
import dev.initcall.internal.model.MemberDeclaration;

/** Checks that generated code can reach an entry: that it is not private, local or abstract. */
final class ShapeRules {
  private ShapeRules() {}

  /** Reports the errors, and returns false if one of them makes further checks pointless. */
  static boolean check(Subject subject) {
    if (subject.declaration.kind() == Kind.CONSTRUCTOR) {
      subject.reportError(CompileMessage.WRONG_PLACE, "this macro", "the class");
      return false;
    }
    boolean isOnlyInClassLists = isOnlyInClassLists(subject);
    for (Declaration each : subject.declaration.withEnclosing()) {
      if (each.is(Trait.LOCAL)) {
        subject.reportError(CompileMessage.LOCAL_CLASS);
        return false;
      }
      if (each.is(Trait.PRIVATE) && !isOnlyInClassLists) {
        subject.reportError(
            CompileMessage.PRIVATE,
            each.equals(subject.declaration) ? subject.label() : each.simpleName());
      }
    }
    if (!subject.isMethod() && subject.annotations.has(BOOT_PARAM)) {
      subject.reportError(CompileMessage.WRONG_PLACE, "a @BootParam macro", "a static method");
      return false;
    }
    return isOnlyInClassLists
        || (subject.isClass()
            ? checkClass(subject, subject.owner)
            : checkMember(subject, subject.member()));
  }

  /** A class that is only in class lists is never constructed, and may be of any kind. */
  private static boolean isOnlyInClassLists(Subject subject) {
    return subject.isClass()
        && !subject.annotations.has(INIT_CALL)
        && !subject.annotations.has(EXPORT_SYMBOL)
        && subject.placements().stream().allMatch(Placement::listsClass);
  }

  private static boolean checkClass(Subject subject, ClassDeclaration type) {
    if (type.kind() != Kind.CLASS || type.is(Trait.ABSTRACT)) {
      subject.reportError(CompileMessage.NOT_CONCRETE, subject.label());
      return false;
    }
    if (type.enclosing() != null && !type.is(Trait.STATIC)) {
      subject.reportError(CompileMessage.INNER_CLASS, subject.label());
      return false;
    }
    return true;
  }

  private static boolean checkMember(Subject subject, MemberDeclaration member) {
    if (!subject.isMethod() && subject.annotations.has(INIT_CALL)) {
      subject.reportError(
          CompileMessage.WRONG_PLACE, "an @InitCall macro", "a class or a static method");
      return false;
    }
    if (!member.is(Trait.STATIC)) {
      subject.reportError(
          subject.annotations.has(EXIT_CALL)
              ? CompileMessage.EXIT_NOT_STATIC
              : CompileMessage.NOT_STATIC,
          subject.label());
    } else if (!subject.isMethod() && !member.is(Trait.FINAL)) {
      subject.reportError(CompileMessage.NOT_FINAL, subject.label());
    }
    return true;
  }
}
