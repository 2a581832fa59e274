package dev.initcall;

import java.util.List;

/**
 * The result of {@link SectionTable#probe}. Each available device is in exactly one of the four
 * lists, and a device that is not available is in none. A list is in the order in which its devices
 * were last tried. The report is immutable.
 */
public final class ProbeReport {
  private final List<Device> bound;
  private final List<Device> failed;
  private final List<Device> deferred;
  private final List<Device> unmatched;

  ProbeReport(
      List<? extends Device> bound,
      List<? extends Device> failed,
      List<? extends Device> deferred,
      List<? extends Device> unmatched) {
    this.bound = List.copyOf(bound);
    this.failed = List.copyOf(failed);
    this.deferred = List.copyOf(deferred);
    this.unmatched = List.copyOf(unmatched);
  }

  /** {@return the devices whose probe returned zero} */
  public List<Device> bound() {
    return bound;
  }

  /**
   * {@return the devices whose probe returned an error code or threw, or whose driver could not be
   * loaded or constructed}
   */
  public List<Device> failed() {
    return failed;
  }

  /**
   * {@return the devices that still asked to be tried again when no further device could be bound}
   */
  public List<Device> deferred() {
    return deferred;
  }

  /** {@return the devices that no entry matches} */
  public List<Device> unmatched() {
    return unmatched;
  }

  /** Returns the names of the devices in each list. */
  @Override
  public String toString() {
    return "bound %s, failed %s, deferred %s, unmatched %s"
        .formatted(names(bound), names(failed), names(deferred), names(unmatched));
  }

  private List<String> names(List<Device> devices) {
    return devices.stream().map(Device::name).toList();
  }
}
