package dev.initcall;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One initcall of a {@link Kernel#plan}. Immutable.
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

  /** {@return the class's canonical name, plus {@code .member} for a method} */
  public String name() {
    return name;
  }

  /** {@return the level, such as {@code early}, {@code 6}, {@code 6s} or {@code rootfs}} */
  public String levelName() {
    return levelName;
  }

  /** {@return why the call will be skipped even if every other call succeeds, if it will} */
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

  /** One line for a person: the name, the level and any reason to skip. */
  @Override
  public String toString() {
    return name + " [" + levelName + "]" + (skipReason == null ? "" : " skipped: " + skipReason);
  }
}
