package dev.initcall;

import dev.initcall.annotations.Errno;

/**
 * Hands a device to the driver that matches it.
 *
 * @param <T> the type of the drivers
 * @param <D> the type of the devices
 */
@FunctionalInterface
public interface Probe<T, D> {
  /**
   * Tries to bind one device.
   *
   * @param driver the value of the best matching entry
   * @param device an available device
   * @return zero if bound, {@link Errno#EPROBE_DEFER} to be tried again later, or an error code;
   *     {@link Errno#ENODEV} fails without being logged
   * @throws Exception to fail this device
   */
  int probe(T driver, D device) throws Exception;
}
