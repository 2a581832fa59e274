package dev.initcall;

import org.jspecify.annotations.Nullable;

/**
 * The entries or their settings do not fit together, or an entry has no value. The message lists
 * every problem found, with its place and its fix.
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

  /** {@return the place, the cause and the fix of each problem; never null} */
  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
