package dev.initcall;

import java.util.List;

/**
 * What became of the devices given to {@link SectionTable#probe}. Each available device is in one
 * list, in the order in which it got there; an unavailable one is in none. Immutable.
 *
 * @param <D> the type of the devices
 */
public final class ProbeReport<D extends Device> {
  private final List<D> bound;
  private final List<D> failed;
  private final List<D> deferred;
  private final List<D> unmatched;

  ProbeReport(List<D> bound, List<D> failed, List<D> deferred, List<D> unmatched) {
    this.bound = List.copyOf(bound);
    this.failed = List.copyOf(failed);
    this.deferred = List.copyOf(deferred);
    this.unmatched = List.copyOf(unmatched);
  }

  /** {@return the devices whose probe returned zero} */
  public List<D> bound() {
    return bound;
  }

  /** {@return the devices whose probe returned an error or threw, or whose driver is broken} */
  public List<D> failed() {
    return failed;
  }

  /** {@return the devices that still deferred when nothing more would bind} */
  public List<D> deferred() {
    return deferred;
  }

  /** {@return the devices that no entry matches} */
  public List<D> unmatched() {
    return unmatched;
  }

  /** The names of the devices in each list. */
  @Override
  public String toString() {
    return "bound %s, failed %s, deferred %s, unmatched %s"
        .formatted(names(bound), names(failed), names(deferred), names(unmatched));
  }

  private List<String> names(List<D> devices) {
    return devices.stream().map(Device::name).toList();
  }
}
