package dev.initcall;

import dev.initcall.annotations.Errno;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/** Walks devices over a match table, with deferral. */
final class Prober<T, D extends Device> {
  private final SectionTable<T> drivers;
  private final Probe<T, D> probe;
  private final Queue<D> waiting = new ArrayDeque<>();
  private final List<D> bound = new ArrayList<>();
  private final List<D> failed = new ArrayList<>();
  private final List<D> parked = new ArrayList<>();
  private final List<D> unmatched = new ArrayList<>();

  Prober(SectionTable<T> drivers, Probe<T, D> probe) {
    this.drivers = drivers;
    this.probe = probe;
  }

  ProbeReport bindAll(List<D> devices) {
    for (D device : devices) {
      if (device.available()) {
        waiting.add(device);
      }
    }
    while (!waiting.isEmpty()) {
      D device = waiting.remove();
      Optional<SectionEntry<T>> driver = drivers.match(device.compatible().toArray(new String[0]));
      if (driver.isPresent()) {
        bind(device, driver.get());
      } else {
        unmatched.add(device);
      }
    }
    return new ProbeReport(bound, failed, parked, unmatched);
  }

  private void bind(D device, SectionEntry<T> driver) {
    int code;
    try {
      code = probe.probe(driver.get(), device);
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      failed.add(device);
      Log.failure(failure(device, driver) + Log.describe(e), e);
      return;
    }
    if (code == 0) {
      bound.add(device);
      waiting.addAll(parked);
      parked.clear();
    } else if (code == Errno.EPROBE_DEFER) {
      parked.add(device);
    } else {
      failed.add(device);
      if (code != Errno.ENODEV) {
        Log.failure(failure(device, driver) + "returned " + code, null);
      }
    }
  }

  private String failure(D device, SectionEntry<T> driver) {
    return "probe of " + device.name() + " by " + driver.name() + " failed: ";
  }
}
