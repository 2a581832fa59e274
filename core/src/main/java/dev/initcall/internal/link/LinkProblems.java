package dev.initcall.internal.link;

import dev.initcall.LinkException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reports several link problems together. */
public final class LinkProblems {
  private LinkProblems() {}

  /**
   * Returns one {@link LinkException} that lists each problem once. The result is declared as the
   * supertype, so that verifying a caller on the start path does not load the exception's class.
   */
  public static RuntimeException exception(List<String> problems) {
    Set<String> distinct = new LinkedHashSet<>(problems);
    return new LinkException(
        distinct.size() == 1
            ? problems.get(0)
            : distinct.size() + " link problems:\n  - " + String.join("\n  - ", distinct));
  }
}
