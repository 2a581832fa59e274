package dev.initcall;

import java.util.List;

/**
 * Something for which {@link SectionTable#probe} finds a driver, by comparing its keys with the
 * {@code @Match} keys of the entries. In Linux, it is a node of the device tree.
 */
public interface Device {
  /**
   * {@return an available device}
   *
   * @param name its name in messages
   * @param compatible its keys, from most to least specific
   */
  static Device of(String name, String... compatible) {
    record Simple(String name, List<String> compatible) implements Device {
      @Override
      public String toString() {
        return name;
      }
    }
    return new Simple(name, List.of(compatible));
  }

  /** {@return this device's name in messages} */
  String name();

  /** {@return the keys to match drivers against, from most to least specific} */
  List<String> compatible();

  /** {@return whether to probe this device at all; true unless overridden} */
  default boolean available() {
    return true;
  }
}
