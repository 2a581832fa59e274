package dev.initcall.internal.run;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.message.RunMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Walks devices of type {@code D} over a match table, with deferral. */
public abstract class Prober<D> {
  public final List<D> bound = new ArrayList<>();
  public final List<D> failed = new ArrayList<>();
  public final List<D> deferred = new ArrayList<>();
  public final List<D> unmatched = new ArrayList<>();

  private final Queue<D> waiting = new ArrayDeque<>();

  protected abstract String nameOf(D device);

  /** Returns the driver that matches best, or null. */
  protected abstract @Nullable Entry driverOf(D device);

  /** Hands the device to its driver, and returns the probe's code. */
  protected abstract int probe(D device) throws Exception;

  public final void bindAll(List<D> devices) {
    waiting.addAll(devices);
    while (!waiting.isEmpty()) {
      D device = waiting.remove();
      Entry driver = driverOf(device);
      if (driver != null) {
        bind(device, driver);
      } else {
        unmatched.add(device);
      }
    }
  }

  private void bind(D device, Entry driver) {
    int code;
    ClassLoader callers = CallScope.swapContextLoader(driver.contextLoader());
    try {
      code = probe(device);
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      failed.add(device);
      Log.failure(RunMessage.PROBE_FAILED.format(nameOf(device), driver, Log.describe(e)), e);
      return;
    } finally {
      CallScope.swapContextLoader(callers);
    }
    if (code == 0) {
      bound.add(device);
      waiting.addAll(deferred);
      deferred.clear();
    } else if (code == Errno.EPROBE_DEFER) {
      deferred.add(device);
    } else {
      failed.add(device);
      if (code != Errno.ENODEV) {
        Log.failure(
            RunMessage.PROBE_FAILED.format(nameOf(device), driver, "returned " + code), null);
      }
    }
  }
}
