package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.model.ClassDeclaration;
import dev.initcall.internal.rules.model.Declaration;
import dev.initcall.internal.rules.model.Declaration.Kind;
import dev.initcall.internal.rules.model.MemberDeclaration;
import dev.initcall.internal.rules.model.TypeUse;

/** The class, field or method that is being read, and where its rows and misuses go. */
final class Subject {
  final Rules rules;
  final TypeSystem types;
  final Declaration declaration;
  final ClassDeclaration owner;
  final Marks marks;
  final int position;
  final Reading reading;

  Subject(Rules rules, Declaration declaration, int position, Reading reading) {
    this.rules = rules;
    this.declaration = declaration;
    this.position = position;
    this.reading = reading;
    types = rules.types;
    owner =
        declaration instanceof MemberDeclaration member
            ? member.enclosing()
            : (ClassDeclaration) declaration;
    marks = rules.marksOn(declaration);
    doubtUnless(marks.isComplete());
  }

  boolean isClass() {
    return declaration instanceof ClassDeclaration;
  }

  boolean isMethod() {
    return declaration.kind() == Kind.METHOD;
  }

  MemberDeclaration member() {
    return (MemberDeclaration) declaration;
  }

  /** Returns the type of the class or field, or of the method's result. */
  TypeUse ownType() {
    return isClass() ? TypeUse.of(owner.name()) : member().signature().result();
  }

  /** Returns the entry's name. */
  String name() {
    return rules.nameOf(owner) + (isClass() ? "" : "." + declaration.simpleName());
  }

  /** Returns a short name, for a message that already points at the line. */
  String label() {
    return declaration.simpleName() + (isMethod() ? "()" : "");
  }

  /** Returns whether a class is in several rows, which must then share one instance. */
  boolean isShared() {
    int rows =
        marks.all(SECTION).size()
            + (marks.has(INIT_CALL) ? 1 : 0)
            + (marks.has(EXPORT_SYMBOL) ? 1 : 0);
    return isClass() && rows > 1;
  }

  /** Notes that the rows may be incomplete, because a class that they depend on is absent. */
  void doubtUnless(boolean isComplete) {
    if (!isComplete) {
      reading.uncertain().add(name());
    }
  }

  void refuse(CompileMessage message, Object... arguments) {
    refuseAt(declaration, message, arguments);
  }

  void refuseAt(Declaration place, CompileMessage message, Object... arguments) {
    Reading.Misuse misuse = new Reading.Misuse(place, name(), message, message.format(arguments));
    // An entry that is in two sections breaks a rule once.
    if (!reading.misuses().contains(misuse)) {
      reading.misuses().add(misuse);
    }
  }
}
