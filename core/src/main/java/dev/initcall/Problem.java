package dev.initcall;

/** An error or a warning that {@link Kernel#check} has found. It is immutable. */
public final class Problem {
  private final boolean error;
  private final String message;

  Problem(boolean error, String message) {
    this.error = error;
    this.message = message;
  }

  /** {@return true if the boot would fail or lose an entry; false for a warning} */
  public boolean isError() {
    return error;
  }

  /** {@return a text that gives the problem's place, its cause and its fix} */
  public String message() {
    return message;
  }

  /** {@return the message, after {@code error:} or {@code warning:}} */
  @Override
  public String toString() {
    return (error ? "error: " : "warning: ") + message;
  }
}
