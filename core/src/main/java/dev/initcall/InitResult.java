package dev.initcall;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.run.CallResult;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of one initcall, or of one boot parameter that failed. It is immutable. */
public final class InitResult {
  private final CallResult call;

  InitResult(CallResult call) {
    this.call = call;
  }

  /**
   * {@return the call's name, such as {@code com.acme.Usb} for a class or {@code
   * com.acme.Usb.start} for a method} For a boot parameter, it is the parameter's name, without the
   * value.
   */
  public String name() {
    return call.name();
  }

  /**
   * {@return the level, such as {@code early}, {@code 6}, {@code 6s} or {@code rootfs}} For a boot
   * parameter, it is {@code param}.
   */
  public String levelName() {
    return call.levelName();
  }

  /** {@return how the call ended} */
  public Outcome outcome() {
    if (call.isOk()) {
      return Outcome.OK;
    }
    return call.hasFailed()
        ? Outcome.FAILED
        : call.skipReason() != null ? Outcome.SKIPPED : Outcome.DECLINED;
  }

  /**
   * {@return the code that the call returned} It is {@link Errno#EIO} if the call threw, and zero
   * if it returns no code or was skipped.
   */
  public int code() {
    return call.code();
  }

  /** {@return how long the call took, including the loading and construction of its class} */
  public Duration duration() {
    return Duration.ofNanos(call.nanos());
  }

  /**
   * {@return what was thrown, if anything} If its message showed the value of a setting, this is a
   * copy with the same stack trace and without that value.
   */
  public Optional<Throwable> error() {
    return Optional.ofNullable(call.error());
  }

  /** {@return why the call was skipped, if it was} */
  public Optional<String> skipReason() {
    return Optional.ofNullable(call.skipReason());
  }

  /** Returns one line for a person to read, with the name, level, outcome and cause. */
  @Override
  public String toString() {
    String detail = detail();
    return name() + " [" + levelName() + "] " + outcome() + (detail.isEmpty() ? "" : ": " + detail);
  }

  /** Two objects are equal if they stand for the same call in the same boot. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InitResult result && call.equals(result.call);
  }

  @Override
  public int hashCode() {
    return call.hashCode();
  }

  String detail() {
    return call.detail();
  }

  String summary() {
    return call.summary();
  }
}
