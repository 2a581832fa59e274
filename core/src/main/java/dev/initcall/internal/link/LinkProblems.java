package dev.initcall.internal.link;

import dev.initcall.LinkException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes {@link LinkException}s for code on the start path. They are declared as the supertype, so
 * that verifying a caller does not load the exception's class.
 */
public final class LinkProblems {
  private LinkProblems() {}

  public static RuntimeException exception(String problem, Throwable cause) {
    return new LinkException(problem, cause);
  }

  /** Returns one exception that lists each problem once. */
  public static RuntimeException exception(List<String> problems) {
    Set<String> distinct = new LinkedHashSet<>(problems);
    return new LinkException(
        distinct.size() == 1
            ? problems.get(0)
            : distinct.size() + " link problems:\n  - " + String.join("\n  - ", distinct));
  }
}
