package dev.initcall.processor.read;

/** An entry mentions something that another processor may yet generate. */
final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unresolved() {
    super(null, null, false, false);
  }
}
