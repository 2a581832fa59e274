package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.MATCH;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.model.ClassDeclaration;
import dev.initcall.internal.rules.model.Declaration;
import dev.initcall.internal.rules.model.Declaration.Kind;
import dev.initcall.internal.rules.model.Declaration.Trait;
import dev.initcall.internal.rules.model.MemberDeclaration;
import dev.initcall.internal.rules.model.TypeUse;
import dev.initcall.internal.rules.model.Types;
import dev.initcall.internal.rules.model.Unresolved;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the entries of a class, and hands each to the rules of its annotations. */
public final class Rules {
  final TypeSystem types;

  /** The configuration given at build time, with values as the file spells them. */
  final Map<String, String> config;

  public Rules(Types types, Map<String, String> config) {
    this.types = new TypeSystem(types);
    this.config = config;
  }

  /** Reads a class with its fields and methods, but not the classes nested in it. */
  public Reading read(ClassDeclaration type) {
    Reading reading = new Reading(new ArrayList<>(), new ArrayList<>(), new HashSet<>());
    Set<String> names = new HashSet<>();
    read(type, 0, names, reading);
    int position = 1;
    for (Kind kind : List.of(Kind.FIELD, Kind.METHOD, Kind.CONSTRUCTOR)) {
      for (MemberDeclaration member : type.members()) {
        if (member.kind() == kind
            && !isKotlinTwin(member)
            && read(member, position, names, reading)) {
          position++;
        }
      }
    }
    return reading;
  }

  /** Returns the canonical name of a class. */
  public String nameOf(ClassDeclaration type) {
    return types.sourceType(TypeUse.of(type.name())).toString();
  }

  /** Returns whether a declaration carries one of our annotations, directly or by a macro. */
  public boolean isMarked(Declaration declaration) {
    return !marksOn(declaration).isEmpty();
  }

  Marks marksOn(Declaration declaration) {
    return new Marks(declaration.annotations(), types);
  }

  /** Returns whether the declaration is an entry. */
  private boolean read(Declaration declaration, int position, Set<String> names, Reading reading) {
    if (declaration.annotations().isEmpty()) {
      return false;
    }
    Subject subject = new Subject(this, declaration, position, reading);
    Marks marks = subject.marks;
    try {
      if (declaration.kind() == Kind.ANNOTATION) {
        MacroRules.read(subject);
      } else if (marks.has(MATCH) && !marks.has(SECTION)) {
        subject.refuse(CompileMessage.WRONG_PLACE, "@Match", "an entry that has a @Section");
      } else if (marks.makesEntry()) {
        readEntry(subject, names);
        return true;
      }
    } catch (Unresolved e) {
      subject.refuse(CompileMessage.UNRESOLVED, declaration.simpleName());
    }
    return false;
  }

  private void readEntry(Subject subject, Set<String> names) {
    if (subject.isClass() ? isNamedLikeMember(subject.owner) : !names.add(subject.name())) {
      subject.refuse(CompileMessage.SAME_NAME, subject.name());
    }
    if (ShapeRules.check(subject)) {
      InitcallRules.read(subject);
      HandlerRules.read(subject);
      SectionRules.read(subject);
      SymbolRules.readExport(subject);
    }
  }

  /** Returns whether the class around a nested class has an entry with the same simple name. */
  private boolean isNamedLikeMember(ClassDeclaration nested) {
    ClassDeclaration outer = nested.enclosing();
    return outer != null
        && outer.members().stream()
            .anyMatch(
                each ->
                    each.simpleName().equals(nested.simpleName()) && marksOn(each).makesEntry());
  }

  /** Kotlin repeats the annotations of a {@code @JvmStatic} function on its companion object. */
  private static boolean isKotlinTwin(MemberDeclaration member) {
    return member.annotation("kotlin.jvm.JvmStatic") != null && !member.is(Trait.STATIC);
  }
}
