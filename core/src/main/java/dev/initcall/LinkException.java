package dev.initcall;

import java.util.List;

/**
 * The tables, or the files and settings given with them, do not make a whole program, or an entry's
 * value cannot be had. The message lists every problem found, with its place and its fix.
 */
public final class LinkException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private LinkException(String message) {
    super(message);
  }

  // Declared as the supertype, so that verifying a caller does not load this class.
  static RuntimeException of(String problem) {
    return new LinkException(problem);
  }

  static RuntimeException of(List<String> problems) {
    return of(
        problems.size() == 1
            ? problems.get(0)
            : problems.size() + " link problems:\n  - " + String.join("\n  - ", problems));
  }

  static RuntimeException broken(String entry, Throwable cause) {
    if (cause instanceof OutOfMemoryError error) {
      throw error;
    }
    RuntimeException exception = of(entry + " has no value: " + Log.describe(cause));
    exception.initCause(cause);
    return exception;
  }
}
