package dev.initcall;

import org.jspecify.annotations.Nullable;

/**
 * The tables, or the files and settings given with them, do not make a whole program, or an entry's
 * value cannot be had. The message lists every problem found, with its place and its fix.
 */
public final class LinkException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Makes one without a cause.
   *
   * @param message the place, the cause and the fix
   * @since 0.3.0
   */
  public LinkException(String message) {
    super(message);
  }

  /**
   * Makes one for a problem that another exception revealed.
   *
   * @param message the place, the cause and the fix
   * @param cause that exception
   * @since 0.3.0
   */
  public LinkException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
