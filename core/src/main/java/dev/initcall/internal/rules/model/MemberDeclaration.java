package dev.initcall.internal.rules.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field, method or constructor. */
public interface MemberDeclaration extends Declaration {
  @Override
  ClassDeclaration enclosing();

  Signature signature();

  List<AnnotationUse> parameterAnnotations(int index);

  /** Returns the value that a compiler copies in place of a constant field, or null. */
  @Nullable Object constant();
}
