package dev.initcall.internal.rules;

import dev.initcall.internal.model.ClassDeclaration;
import dev.initcall.internal.model.ClassFinder;
import dev.initcall.internal.model.TypeUse;
import dev.initcall.internal.model.Unresolved;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers questions about erased types, as the Java language would. */
final class TypeSystem {
  private static final Set<String> ARRAY_SUPERTYPES =
      Set.of("java.lang.Cloneable", "java.io.Serializable");

  private final ClassFinder classes;

  TypeSystem(ClassFinder classes) {
    this.classes = classes;
  }

  /** Returns the class with a binary name, or null if it is absent. */
  @Nullable ClassDeclaration find(String name) {
    if (name.equals(Unresolved.MARK)) {
      throw new Unresolved();
    }
    return classes.find(name);
  }

  /** Returns the class that a type is, or null for an absent class, an array or a primitive. */
  @Nullable ClassDeclaration classOf(TypeUse type) {
    return type.dimensions() > 0 || type.isKeyword() ? null : find(type.element());
  }

  Ancestry ancestry(TypeUse type) {
    return new Ancestry(type, this);
  }

  SourceType sourceType(ClassDeclaration type) {
    return sourceType(TypeUse.of(type.name()));
  }

  SourceType sourceType(TypeUse type) {
    return new SourceType(
        type.erased(), type.isKeyword() ? type.element() : canonicalName(type.element()));
  }

  /** Returns whether {@code from} is a subtype of {@code to}, after both are boxed. */
  boolean fits(TypeUse from, TypeUse to) {
    return isSubtype(from.boxed(), to.boxed());
  }

  /** Returns whether Java assigns a value of {@code from} to a variable of {@code to}. */
  boolean isAssignable(TypeUse from, TypeUse to) {
    return to.isPrimitive() ? from.widensTo(to) : isSubtype(from.boxed(), to);
  }

  /**
   * Also returns true if a supertype of {@code from} is absent, since the absent type may extend
   * {@code to}.
   */
  private boolean isSubtype(TypeUse from, TypeUse to) {
    if (from.isPrimitive() || to.isPrimitive()) {
      return from.name().equals(to.name());
    }
    if (to.dimensions() > 0) {
      return from.dimensions() > 0 && isSubtype(from.plusDimensions(-1), to.plusDimensions(-1));
    }
    if (to.is(TypeUse.OBJECT.name())
        || (from.dimensions() > 0 && ARRAY_SUPERTYPES.contains(to.name()))) {
      return true;
    }
    Ancestry ancestry = ancestry(from);
    return ancestry.names().contains(to.name()) || !ancestry.isComplete();
  }

  private String canonicalName(String binaryName) {
    ClassDeclaration type = find(binaryName);
    ClassDeclaration outer = type == null ? null : type.enclosing();
    if (type != null && outer != null) {
      return canonicalName(outer.name()) + "." + type.simpleName();
    }
    // A top-level class may have a dollar sign in its name. If the class is local or absent, or its
    // outer class is absent, each dollar sign is assumed to separate two classes.
    boolean isTopLevel = type != null && ("." + binaryName).endsWith("." + type.simpleName());
    return isTopLevel ? binaryName : binaryName.replace('$', '.');
  }
}
