package dev.initcall;

import dev.initcall.internal.run.CallResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The results of the initcalls of one boot, or of the loading of modules. It is immutable. */
public final class BootReport {
  private static final int WIDEST_NAME = 60;

  private final List<CallResult> calls;
  private volatile @Nullable List<InitResult> results;
  private final List<String> unknownArguments;

  /**
   * The kernel that {@link #throwIfFailed} shuts down. It is null if no call failed, if the boot
   * has been stopped already, or if this report is about modules.
   */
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
   * {@return one result for each initcall, in run order} If boot parameters failed, their results
   * come first. A call that a stopped boot never reached has no result.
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

  /**
   * {@return whether no result is {@link Outcome#FAILED}} A call that declined or was skipped is
   * not a failure.
   */
  public boolean ok() {
    return failures().isEmpty();
  }

  /**
   * Throws if any result is a failure. If this is the report of a kernel's boot, it first shuts
   * that kernel down, so that nothing which had started keeps the process alive.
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
   * {@return the arguments that are left for the program's own parser, unchanged and in order}
   * These are the words that no {@code @BootParam} handler took, the words that start with {@code
   * -}, and everything from {@code --} on.
   */
  public List<String> unknownArguments() {
    return unknownArguments;
  }

  /** Returns a table for a person to read, with a row for each result. Its layout may change. */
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
