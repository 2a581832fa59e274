package dev.initcall;

import dev.initcall.internal.boot.Boot;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallResult;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Thrown when a boot or the loading of a module has stopped, and by {@link
 * BootReport#throwIfFailed}. What that boot or module had started has been shut down by then.
 *
 * <p>The message names the call or boot parameter that failed. The cause, if there is one, is its
 * {@link InitResult#error}.
 */
public final class BootException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient BootReport report;

  private BootException(String message, @Nullable Throwable cause, BootReport report) {
    super(message, cause);
    this.report = report;
  }

  // The result has the supertype, so that the JVM can verify a caller without loading this class.
  static RuntimeException stopped(Boot boot) {
    BootReport report = new BootReport(boot.results(), boot.unknownWords());
    CallResult fatal = boot.fatal();
    return new BootException(boot.whyStopped(), fatal == null ? null : fatal.error(), report);
  }

  static RuntimeException listing(List<InitResult> failures, BootReport report) {
    StringJoiner message = new StringJoiner("\n");
    for (InitResult failure : failures) {
      message.add(RunMessage.FAILED.format(failure.summary()));
    }
    List<Throwable> errors = failures.stream().flatMap(each -> each.error().stream()).toList();
    BootException exception =
        new BootException(message.toString(), errors.isEmpty() ? null : errors.get(0), report);
    errors.stream().skip(1).forEach(exception::addSuppressed);
    return exception;
  }

  /**
   * {@return the results up to the point where the boot stopped} The report is not serialised, so
   * an exception that has been deserialised has none.
   */
  public BootReport report() {
    return report;
  }
}
