package dev.initcall;

import dev.initcall.internal.boot.BootFailure;
import dev.initcall.internal.message.LinkFailure;
import org.jspecify.annotations.Nullable;

/**
 * The tables, or the files and settings given with them, do not make a whole program, or an entry's
 * value cannot be had. The message lists every problem found, with its place and its fix.
 */
public final class LinkException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private LinkException(String message, @Nullable Throwable cause) {
    super(message);
    if (cause != null) {
      initCause(cause);
    }
  }

  // These return the supertype, so that verifying a caller does not load this class.
  static RuntimeException of(String problem) {
    return new LinkException(problem, null);
  }

  /** Returns the exception that the API throws for one from inside. A checked one is bad input. */
  static RuntimeException translate(Exception thrown) {
    if (!(thrown instanceof RuntimeException unchecked)) {
      return of(String.valueOf(thrown.getMessage()));
    }
    if (thrown instanceof BootFailure failure) {
      RuntimeException stopped = BootException.stopped(failure.boot());
      for (Throwable suppressed : failure.getSuppressed()) {
        stopped.addSuppressed(suppressed);
      }
      return stopped;
    }
    if (!(thrown instanceof LinkFailure)) {
      return unchecked;
    }
    Throwable cause = thrown.getCause();
    RuntimeException exception =
        new LinkException(
            String.valueOf(thrown.getMessage()),
            cause instanceof LinkFailure inner ? translate(inner) : cause);
    exception.setStackTrace(thrown.getStackTrace());
    return exception;
  }
}
