package dev.initcall;

import java.util.List;

/** Something that needs a driver, like a node of a device tree. */
public interface Device {
  /**
   * {@return an available device}
   *
   * @param name what logs call it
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

  /** {@return what logs call this device} */
  String name();

  /** {@return the keys to match drivers against, from most to least specific} */
  List<String> compatible();

  /** {@return whether to probe this device at all; true unless overridden} */
  default boolean available() {
    return true;
  }
}
