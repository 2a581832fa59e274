package dev.initcall;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An initcall that a boot would run or skip, as {@link Kernel#plan} lists it. It is immutable.
 *
 * @since 0.2.0
 */
public final class PlannedCall {
  private final String name;
  private final String levelName;
  private final @Nullable String skipReason;

  PlannedCall(String name, String levelName, @Nullable String skipReason) {
    this.name = name;
    this.levelName = levelName;
    this.skipReason = skipReason;
  }

  /** {@return the call's name, as {@link InitResult#name} gives it} */
  public String name() {
    return name;
  }

  /** {@return the level, such as {@code early}, {@code 6}, {@code 6s} or {@code rootfs}} */
  public String levelName() {
    return levelName;
  }

  /**
   * {@return why the call will be skipped} It is empty if the call will run, provided that the
   * calls before it succeed.
   */
  public Optional<String> skipReason() {
    return Optional.ofNullable(skipReason);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlannedCall call
        && name.equals(call.name)
        && levelName.equals(call.levelName)
        && Objects.equals(skipReason, call.skipReason);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns one line for a person to read, with the name, the level and any reason to skip. */
  @Override
  public String toString() {
    return name + " [" + levelName + "]" + (skipReason == null ? "" : " skipped: " + skipReason);
  }
}
