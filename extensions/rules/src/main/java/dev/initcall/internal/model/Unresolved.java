package dev.initcall.internal.model;

/** An entry mentions a type or constant that another processor may yet generate. */
public final class Unresolved extends RuntimeException {
  /**
   * Stands for the name of such a type, or the value of such a constant. javac and ECJ both use
   * this text for an unknown value.
   */
  public static final String MARK = "<error>";

  private static final long serialVersionUID = 1;

  public Unresolved() {
    super(null, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
  }
}
