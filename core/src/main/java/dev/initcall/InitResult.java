package dev.initcall;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.link.Entry;
import dev.initcall.rules.TableFormat;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of one initcall, or of one boot parameter that could not be taken. Immutable. */
public final class InitResult {
  private final String name;
  private final String section;
  private final Outcome outcome;
  private final int code;
  private final long nanos;
  private final @Nullable Throwable error;
  private final @Nullable String skipReason;

  private InitResult(
      String name,
      String section,
      Outcome outcome,
      int code,
      long nanos,
      @Nullable Throwable error,
      @Nullable String skipReason) {
    this.name = name;
    this.section = section;
    this.outcome = outcome;
    this.code = code;
    this.nanos = nanos;
    this.error = error;
    this.skipReason = skipReason;
  }

  static InitResult ended(Entry initcall, int code, @Nullable Throwable error, long nanos) {
    Outcome outcome =
        code == 0 ? Outcome.OK : code == Errno.ENODEV ? Outcome.DECLINED : Outcome.FAILED;
    return new InitResult(
        initcall.name(), initcall.row().section(), outcome, code, nanos, error, null);
  }

  static InitResult skipped(Entry initcall, String reason) {
    return new InitResult(
        initcall.name(), initcall.row().section(), Outcome.SKIPPED, 0, 0, null, reason);
  }

  static InitResult badParameter(String word, int code, Throwable error) {
    return new InitResult(word, TableFormat.PARAM_SECTION, Outcome.FAILED, code, 0, error, null);
  }

  /**
   * {@return the class's canonical name, plus {@code .member} for a method} For a boot parameter,
   * it is the word as given.
   */
  public String name() {
    return name;
  }

  /**
   * {@return the level, such as {@code early}, {@code 6}, {@code 6s} or {@code rootfs}} For a boot
   * parameter, it is {@code param}.
   */
  public String levelName() {
    return isParameter() ? "param" : Sections.levelName(section);
  }

  /** {@return how the call ended} */
  public Outcome outcome() {
    return outcome;
  }

  /** {@return the call's code: {@link Errno#EIO} if it threw, zero if it is void or was skipped} */
  public int code() {
    return code;
  }

  /** {@return how long the call took, with the loading and construction of its class} */
  public Duration duration() {
    return Duration.ofNanos(nanos);
  }

  /** {@return what was thrown, if anything} */
  public Optional<Throwable> error() {
    return Optional.ofNullable(error);
  }

  /** {@return why the call was skipped, if it was} */
  public Optional<String> skipReason() {
    return Optional.ofNullable(skipReason);
  }

  /** One line for a person: the name, level, outcome and cause. */
  @Override
  public String toString() {
    String detail = detail();
    return name + " [" + levelName() + "] " + outcome + (detail.isEmpty() ? "" : ": " + detail);
  }

  boolean ranOutOfMemory() {
    return error instanceof OutOfMemoryError;
  }

  /** The cause of any outcome but {@code OK}. */
  String detail() {
    if (error != null) {
      return Log.describe(error);
    }
    return skipReason != null ? skipReason : code == 0 ? "" : "returned " + code;
  }

  /** A sentence about a call that did not end {@code OK}. */
  String summary() {
    String subject =
        isParameter() ? "boot parameter " + BadInputException.excerpt(name) : "initcall " + name;
    String verb =
        outcome == Outcome.FAILED
            ? "failed"
            : outcome == Outcome.SKIPPED ? "was skipped" : "declined";
    return subject + " " + verb + ": " + detail();
  }

  private boolean isParameter() {
    return section.equals(TableFormat.PARAM_SECTION);
  }
}
