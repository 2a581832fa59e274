package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.EXPORT_SYMBOL;
import static dev.initcall.internal.rules.OwnAnnotations.INIT_CALL;
import static dev.initcall.internal.rules.OwnAnnotations.PREFIX;
import static dev.initcall.internal.rules.OwnAnnotations.SECTION;

import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.Declaration;
import dev.initcall.internal.model.Declaration.Kind;
import dev.initcall.internal.model.MemberDeclaration;
import dev.initcall.internal.model.TypeUse;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The class, field or method that the rules are examining, with all that they need to know about
 * it. The rules add its rows, errors and warnings to {@link #reading}.
 */
final class Subject {
  final Rules rules;
  final TypeSystem types;
  final Declaration declaration;

  /** The declaration itself if it is a class, otherwise the class that declares it. */
  final ClassDeclaration owner;

  final EffectiveAnnotations annotations;
  final InheritedMacros inherited;

  /**
   * The place in source order: 0 for a class, and from 1 for its fields and methods that are
   * entries.
   */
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
    inherited = new InheritedMacros(declaration, rules);
    annotations = new EffectiveAnnotations(inherited.annotations, rules.macros);
    markUncertainUnless(annotations.isComplete() && inherited.isComplete);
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
    return types.sourceType(owner) + (isClass() ? "" : "." + declaration.simpleName());
  }

  /** Returns a short name, for a message that already points at the line. */
  String label() {
    return declaration.simpleName() + (isMethod() ? "()" : "");
  }

  /**
   * Returns the entry's place in each of its sections, and reports any invalid {@code @Section}.
   */
  Collection<Placement> placements() {
    return Placement.allOf(this, annotations.all(SECTION), rules.indexedOn(declaration).keySet());
  }

  /**
   * Returns an annotation that an entry may have only once, or null if the entry lacks it. Reports
   * an error if macros bring several that differ.
   */
  @Nullable AnnotationUse single(String type) {
    List<AnnotationUse> all = annotations.all(type);
    if (new HashSet<>(all).size() > 1) {
      reportError(CompileMessage.REPEATED, label(), "@" + type.substring(PREFIX.length()));
    }
    return all.isEmpty() ? null : all.get(0);
  }

  /**
   * Returns whether a class is constructed for several rows, which must then share one instance.
   */
  boolean sharesInstance() {
    int rows = (annotations.has(INIT_CALL) ? 1 : 0) + (annotations.has(EXPORT_SYMBOL) ? 1 : 0);
    for (AnnotationUse section : annotations.all(SECTION)) {
      TypeUse type = section.classLiteral("type");
      boolean isClassList = type != null && type.is(Class.class.getName());
      if (!isClassList) {
        rows++;
      }
    }
    return isClass() && rows > 1;
  }

  /** Notes that the rows may be incomplete, because a class that they depend on is absent. */
  void markUncertainUnless(boolean isComplete) {
    if (!isComplete) {
      reading.uncertain().add(name());
    }
  }

  void reportError(CompileMessage message, Object... arguments) {
    reportErrorAt(declaration, message, arguments);
  }

  void reportErrorAt(Declaration place, CompileMessage message, Object... arguments) {
    reading.errors().add(new Reading.Misuse(place, name(), message, message.format(arguments)));
  }

  /**
   * Warns, unless the place or a class around it has a {@code @SuppressWarnings} with the message's
   * tag.
   */
  void warnAt(Declaration place, CompileMessage message, Object... arguments) {
    String tag = message.tag().substring(1, message.tag().length() - 1);
    for (Declaration each : place.withEnclosing()) {
      AnnotationUse suppress = each.annotation("java.lang.SuppressWarnings");
      if (suppress != null && suppress.all("value", String.class).contains(tag)) {
        return;
      }
    }
    reading.warnings().add(new Reading.Misuse(place, name(), message, message.format(arguments)));
  }
}
