package dev.initcall;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.InputMessage;
import java.util.Map;
import java.util.Optional;

/**
 * The configuration that a kernel was given at start. Values that were given to the compiler do not
 * show here; they only set the defaults of the conditions in that jar. Immutable.
 */
public final class Config {
  private final Map<String, ConfigValue> values;

  Config(Map<String, ConfigValue> values) {
    this.values = values;
  }

  /**
   * {@return whether a symbol is on} The words are those of {@link
   * dev.initcall.annotations.IfConfig}, and a symbol that nothing sets is off.
   *
   * @param name such as {@code CONFIG_PCI}
   * @throws IllegalArgumentException if its value is neither on nor off
   */
  public boolean isEnabled(String name) {
    ConfigValue value = values.getOrDefault(name, ConfigValue.NOT_SET);
    String guess = value.firstLetterWarning(name);
    if (guess != null) {
      Log.warning(guess);
    } else if (!value.isSwitch()) {
      throw new IllegalArgumentException(
          InputMessage.NEITHER_ON_NOR_OFF.format(value.place(), name));
    }
    return value.isOn();
  }

  /**
   * {@return a symbol's value, if it is set} A string comes without its quotes and escapes, a
   * number as written, and {@code # CONFIG_X is not set} as {@code n}.
   *
   * @param name such as {@code CONFIG_HZ}
   */
  public Optional<String> get(String name) {
    ConfigValue value = values.get(name);
    return value == null ? Optional.empty() : Optional.of(value.text());
  }
}
