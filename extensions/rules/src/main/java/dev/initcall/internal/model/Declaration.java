package dev.initcall.internal.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class, field, method or constructor. */
public interface Declaration {
  /** What is declared. A record counts as a class. */
  enum Kind {
    CLASS,
    INTERFACE,
    ENUM,
    ANNOTATION,
    FIELD,
    METHOD,
    CONSTRUCTOR
  }

  /** The modifiers that the rules ask about, whether they are written or implied. */
  enum Trait {
    PUBLIC,
    PRIVATE,
    STATIC,
    FINAL,
    ABSTRACT,
    SEALED,
    VARARGS,
    LOCAL
  }

  Kind kind();

  boolean is(Trait trait);

  String simpleName();

  /** Returns the annotations that stand on the declaration itself. */
  List<AnnotationUse> annotations();

  /** Returns the class of which this is a member, or null if there is none. */
  @Nullable ClassDeclaration enclosing();

  List<String> typeVariables();

  /** Returns this declaration and the classes around it, from the inside out. */
  default List<Declaration> withEnclosing() {
    List<Declaration> all = new ArrayList<>();
    for (Declaration each = this; each != null; each = each.enclosing()) {
      all.add(each);
    }
    return all;
  }

  default boolean isInterface() {
    return kind() == Kind.INTERFACE || kind() == Kind.ANNOTATION;
  }

  /** Returns the annotation of the given class that stands on the declaration, or null. */
  default @Nullable AnnotationUse annotation(String type) {
    return AnnotationUse.find(annotations(), type);
  }
}
