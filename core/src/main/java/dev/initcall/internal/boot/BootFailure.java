package dev.initcall.internal.boot;

/** Stands for a {@code BootException} inside the rooms. The public API throws that in its place. */
public final class BootFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Boot boot;

  private BootFailure(Boot boot) {
    this.boot = boot;
  }

  // Returns the supertype, so that verifying a caller does not load this class.
  static RuntimeException of(Boot stopped) {
    return new BootFailure(stopped);
  }

  public Boot boot() {
    return boot;
  }
}
