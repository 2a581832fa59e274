package dev.initcall.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field, method or constructor. */
public interface MemberDeclaration extends Declaration {
  @Override
  ClassDeclaration enclosing();

  Signature signature();

  List<AnnotationUse> parameterAnnotations(int index);

  /**
   * Returns the default of an annotation's member, as {@link AnnotationUse} would hold it, or the
   * value that a compiler copies in place of a constant field. Returns null if there is neither.
   */
  @Nullable Object constant();
}
