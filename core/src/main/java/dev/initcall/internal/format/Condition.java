package dev.initcall.internal.format;

import dev.initcall.internal.config.ConfigFile;
import org.jspecify.annotations.Nullable;

/**
 * One condition of an {@code @IfConfig}. It means the same at build time and at start.
 *
 * @param onByDefault whether the symbol is on when nothing sets it
 */
public record Condition(String symbol, boolean negated, boolean onByDefault) {
  /** Reads {@code CONFIG_X} or {@code !CONFIG_X}. */
  public static Condition of(String expression, boolean onByDefault) {
    boolean negated = expression.startsWith("!");
    return new Condition(expression.substring(negated ? 1 : 0), negated, onByDefault);
  }

  /** The reverse of {@link #encode}. */
  public static Condition decode(String text) {
    return of(text.substring(0, text.length() - 2), text.endsWith("y"));
  }

  /** Returns the text by which a row holds this condition. */
  public String encode() {
    return (negated ? "!" : "") + symbol + (onByDefault ? " y" : " n");
  }

  /** Whether this holds when the symbol has the given switch value, or is not set. */
  public boolean holds(@Nullable String value) {
    return (value == null ? onByDefault : ConfigFile.isOn(value)) != negated;
  }

  /** Why an entry is switched off when this does not hold. */
  public String reason() {
    return symbol + (negated ? " is on" : " is off");
  }
}
