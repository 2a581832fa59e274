package dev.initcall;

import dev.initcall.internal.boot.CallResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What became of every initcall of a boot or a module. Immutable. */
public final class BootReport {
  private static final int WIDEST_NAME = 60;

  private final List<CallResult> calls;
  private volatile @Nullable List<InitResult> results;
  private final List<String> unknownArguments;

  /** The kernel that {@link #throwIfFailed} shuts down. It is null if that has nothing to do. */
  private final @Nullable Kernel kernel;

  BootReport(List<CallResult> calls, List<String> unknownArguments) {
    this(calls, unknownArguments, null);
  }

  BootReport(List<CallResult> calls, List<String> unknownArguments, @Nullable Kernel kernel) {
    this.kernel = kernel;
    this.calls = List.copyOf(calls);
    this.unknownArguments = List.copyOf(unknownArguments);
  }

  /**
   * {@return the results in run order, after those of boot parameters that failed} Calls that a
   * stopped boot never reached have none.
   */
  public List<InitResult> results() {
    List<InitResult> made = results;
    if (made == null) {
      InitResult[] each = new InitResult[calls.size()];
      for (int i = 0; i < each.length; i++) {
        each[i] = new InitResult(calls.get(i));
      }
      made = List.of(each);
      results = made;
    }
    return made;
  }

  /** {@return whether nothing {@link Outcome#FAILED}} */
  public boolean ok() {
    return failures().isEmpty();
  }

  /**
   * Turns failures into an exception. If this is the report of a kernel's boot, it first shuts that
   * kernel down, so that nothing which had started keeps the process alive.
   *
   * @throws BootException naming every failure, unless {@link #ok}
   */
  public void throwIfFailed() {
    if (!ok()) {
      if (kernel != null) {
        kernel.close();
      }
      throw BootException.listing(failures(), this);
    }
  }

  /**
   * {@return the words that no handler took, those that start with {@code -}, and everything from
   * {@code --} on, unchanged and in order}
   */
  public List<String> unknownArguments() {
    return unknownArguments;
  }

  /** A table for a person to read, with a row for each result. Its layout may change. */
  @Override
  public String toString() {
    int width = "name".length();
    for (InitResult result : results()) {
      width = Math.min(WIDEST_NAME, Math.max(width, result.name().length()));
    }
    String row = "%-6s  %-" + width + "s  %-8s  %9s  %s";
    StringJoiner table = new StringJoiner(System.lineSeparator());
    table.add(row.formatted("level", "name", "outcome", "time", "").stripTrailing());
    for (InitResult result : results()) {
      String time = String.format(Locale.ROOT, "%.2f ms", result.duration().toNanos() / 1e6);
      String detail = String.join(" ", result.detail().lines().toList());
      table.add(
          row.formatted(result.levelName(), result.name(), result.outcome(), time, detail)
              .stripTrailing());
    }
    return table.toString();
  }

  private List<InitResult> failures() {
    List<InitResult> failures = new ArrayList<>();
    for (InitResult result : results()) {
      if (result.outcome() == Outcome.FAILED) {
        failures.add(result);
      }
    }
    return failures;
  }
}
