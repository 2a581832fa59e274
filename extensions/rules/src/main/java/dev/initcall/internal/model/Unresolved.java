package dev.initcall.internal.model;

/** An entry mentions a type or constant that another processor may yet generate. */
public final class Unresolved extends RuntimeException {
  /** Stands for such a type's name or such a value. Both compilers use this text for values. */
  public static final String MARK = "<error>";

  private static final long serialVersionUID = 1;

  public Unresolved() {
    super(null, null, false, false);
  }
}
