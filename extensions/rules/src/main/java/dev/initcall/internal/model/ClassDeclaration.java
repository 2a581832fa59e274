package dev.initcall.internal.model;

import java.util.List;
import java.util.stream.Stream;

/** A class, interface, enum, record or annotation type. */
public interface ClassDeclaration extends Declaration {
  /** Returns the name as {@link Class#getName} spells it. */
  String name();

  /** Returns the superclass, if this is a class that has one, and then the interfaces. */
  List<TypeUse> supertypes();

  /** Returns the fields, methods and constructors that the source declares, in source order. */
  List<MemberDeclaration> members();

  List<AnnotationUse> packageAnnotations();

  /** Returns this class, and then its members. */
  default List<Declaration> withMembers() {
    return Stream.<Declaration>concat(Stream.of(this), members().stream()).toList();
  }
}
