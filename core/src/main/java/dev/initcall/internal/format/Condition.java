package dev.initcall.internal.format;

import dev.initcall.internal.config.ConfigValue;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One condition of an {@code @IfConfig} or {@code @IfClass}. It means the same at build time and at
 * run time.
 *
 * @param symbol the configuration symbol, or the name of the class
 * @param value the text that the symbol is compared with, or null if it is tested for being on
 * @param isClass true for {@code @IfClass}
 * @param negated whether the condition starts with {@code !}
 * @param onByDefault whether the symbol is on, or has the value, when nothing sets it
 */
public record Condition(
    String symbol, @Nullable String value, boolean isClass, boolean negated, boolean onByDefault) {
  /**
   * Reads {@code CONFIG_X} or {@code CONFIG_X=text}, either with or without a leading {@code !}.
   */
  public static Condition of(String expression, boolean onByDefault) {
    boolean negated = expression.startsWith("!");
    int equals = expression.indexOf('=');
    String symbol =
        expression.substring(negated ? 1 : 0, equals < 0 ? expression.length() : equals);
    return new Condition(
        symbol,
        equals < 0 ? null : expression.substring(equals + 1),
        /* isClass= */ false,
        negated,
        onByDefault);
  }

  public static Condition ofClass(String name, boolean negated) {
    return new Condition(name, null, /* isClass= */ true, negated, /* onByDefault= */ false);
  }

  /** The reverse of {@link #encode}. */
  public static Condition decode(String text) {
    return of(text.substring(0, text.length() - 2), text.endsWith("y"));
  }

  /** Returns the text by which a row holds a condition on a symbol. */
  public String encode() {
    return (negated ? "!" : "")
        + symbol
        + (value == null ? "" : "=" + value)
        + (onByDefault ? " y" : " n");
  }

  /**
   * Returns whether a condition on a symbol holds when the symbol has the given value. Null means
   * that nothing sets the symbol.
   */
  public boolean holds(@Nullable ConfigValue configured) {
    if (configured == null) {
      return onByDefault != negated;
    }

    return (value == null ? configured.isOn() : matches(value, configured.text())) != negated;
  }

  /** Returns false if the symbol is tested for being on, and its value is no word for on or off. */
  public boolean canBeDecidedBy(@Nullable ConfigValue configured) {
    return configured == null || isClass || value != null || configured.isSwitch();
  }

  /** Returns why an entry is switched off when this does not hold. */
  public String reason() {
    if (isClass) {
      return "the class " + symbol + (negated ? " is present" : " is absent");
    }
    return value == null
        ? symbol + (negated ? " is on" : " is off")
        : symbol + (negated ? " has the value that the entry excludes" : " is not " + value);
  }

  /**
   * Returns whether a symbol has the wanted value. If that value is a word for yes or no, as in
   * {@code CONFIG_A=y}, any word with the same meaning matches. The words 1, 0, on and off may also
   * be ordinary values, so they are compared as text, like all other values.
   */
  private static boolean matches(String wanted, String given) {
    String meaning = ConfigValue.asSwitch(wanted);
    boolean isOrdinary = Set.of("1", "0", "on", "off").contains(wanted.toLowerCase(Locale.ROOT));
    return (meaning == null || isOrdinary)
        ? wanted.equals(given)
        : meaning.equals(ConfigValue.asSwitch(given));
  }
}
