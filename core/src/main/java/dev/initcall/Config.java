package dev.initcall;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.InputMessage;
import java.util.Map;
import java.util.Optional;

/**
 * The configuration that a kernel was given at start. Values given at build time are defaults of
 * their own table's conditions, and do not show here. Immutable.
 */
public final class Config {
  private final Map<String, String> values;

  Config(Map<String, String> values) {
    this.values = values;
  }

  /**
   * {@return whether a symbol is {@code y}, {@code m}, {@code yes} or {@code true}} One that
   * nothing sets is off. Another word without quotes counts by its first letter, as in Linux, with
   * a warning.
   *
   * @param name such as {@code CONFIG_PCI}
   * @throws IllegalArgumentException if its value is a number or a string
   */
  public boolean isEnabled(String name) {
    String value = values.getOrDefault(name, "n");
    if (!ConfigFile.isSwitch(value)) {
      String guess = ConfigFile.firstLetterWarning(name, value);
      if (guess == null) {
        throw new IllegalArgumentException(InputMessage.NEITHER_ON_NOR_OFF.format(name, value));
      }
      Log.warning(guess);
    }
    return ConfigFile.isOn(value);
  }

  /**
   * {@return a symbol's value, if it is set} A string comes without its quotes and escapes, a
   * number as written, and {@code # CONFIG_X is not set} as {@code n}.
   *
   * @param name such as {@code CONFIG_HZ}
   */
  public Optional<String> get(String name) {
    String value = values.get(name);
    return value == null ? Optional.empty() : Optional.of(ConfigFile.text(value));
  }
}
