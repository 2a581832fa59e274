package dev.initcall.internal.message;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stands for a {@code LinkException} inside the rooms. The public API throws that in its place. */
public final class LinkFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private LinkFailure(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  // The factories return the supertype, so that verifying a caller does not load this class.
  public static RuntimeException of(String problem, @Nullable Throwable cause) {
    return new LinkFailure(problem, cause);
  }

  public static RuntimeException of(String problem) {
    return of(problem, null);
  }

  /** Returns one failure that lists each of the problems once. */
  public static RuntimeException of(List<String> problems) {
    Set<String> distinct = new LinkedHashSet<>(problems);
    return of(
        distinct.size() == 1
            ? problems.get(0)
            : distinct.size() + " link problems:\n  - " + String.join("\n  - ", distinct));
  }

  /** Leaves this class's name out, since users never meet it. */
  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return String.valueOf(getMessage());
  }
}
