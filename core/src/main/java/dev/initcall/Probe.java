package dev.initcall;

import dev.initcall.annotations.Errno;

/**
 * The function that {@link SectionTable#probe} calls to offer a device to a driver. A driver is the
 * value of the entry whose {@code @Match} keys fit the device best.
 *
 * @param <T> the type of the drivers
 * @param <D> the type of the devices
 */
@FunctionalInterface
public interface Probe<T, D> {
  /**
   * Asks a driver to take one device. A device that has been taken is called bound.
   *
   * @param driver the value of the best matching entry
   * @param device an available device
   * @return zero if the driver took the device, or {@link Errno#EPROBE_DEFER} to try again after
   *     another device has been bound. Any other code fails this device, and is logged unless it is
   *     {@link Errno#ENODEV}.
   * @throws Exception if this device fails; that is logged, and the others are still probed
   */
  int probe(T driver, D device) throws Exception;
}
