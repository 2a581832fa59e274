package dev.initcall;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallScope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Binds devices to the drivers of a table, for {@link SectionTable#probe}. */
final class Prober {
  private Prober() {}

  static <T, D extends Device> ProbeReport bindAll(
      SectionTable<T> drivers, List<D> devices, Probe<T, D> probe) {
    List<D> bound = new ArrayList<>();
    List<D> failed = new ArrayList<>();
    List<D> deferred = new ArrayList<>();
    List<D> unmatched = new ArrayList<>();
    Deque<D> waiting = new ArrayDeque<>(devices);
    waiting.removeIf(device -> !device.available());
    for (D device = waiting.poll(); device != null; device = waiting.poll()) {
      SectionEntry<T> driver =
          drivers.match(device.compatible().toArray(new String[0])).orElse(null);
      if (driver == null) {
        unmatched.add(device);
        continue;
      }
      switch (bind(device, driver, probe)) {
        case 0 -> {
          bound.add(device);
          waiting.addAll(deferred);
          deferred.clear();
        }
        case Errno.EPROBE_DEFER -> deferred.add(device);
        default -> failed.add(device);
      }
    }
    return new ProbeReport(bound, failed, deferred, unmatched);
  }

  /** Returns the probe's code, and logs a failure. */
  private static <T, D extends Device> int bind(
      D device, SectionEntry<T> driver, Probe<T, D> probe) {
    ClassLoader callers = CallScope.swapContextLoader(driver.entry().contextLoader());
    try {
      int code = probe.probe(driver.get(), device);
      if (code != 0 && code != Errno.EPROBE_DEFER && code != Errno.ENODEV) {
        Log.failure(
            RunMessage.PROBE_FAILED.format(device.name(), driver, "returned " + code), null);
      }
      return code;
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      Throwable shown = driver.value.withoutSecrets(e);
      Log.failure(
          RunMessage.PROBE_FAILED.format(device.name(), driver, Log.describe(shown)), shown);
      return Errno.EIO;
    } finally {
      CallScope.swapContextLoader(callers);
    }
  }
}
