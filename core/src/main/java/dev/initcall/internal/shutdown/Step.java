package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.RunState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One exit call, or the closing of one object. */
final class Step {
  final Image owner;
  final @Nullable AutoCloseable resource;

  /** The images that its look-ups see, or null for the published ones. */
  @Nullable LinkMap visible;

  private final Entry entry;
  private volatile @Nullable Thread thread;
  private volatile long began;
  private volatile boolean woken;

  Step(Image owner, Entry entry, @Nullable AutoCloseable resource) {
    this.owner = owner;
    this.entry = entry;
    this.resource = resource;
  }

  void begin() {
    thread = Thread.currentThread();
    began = System.nanoTime();
  }

  /** A failure is logged, not thrown. */
  void run(RunState state) {
    CallScope scope = new CallScope(state, visible, entry.contextLoader());
    try {
      if (resource != null) {
        resource.close();
      } else if (entry.call(null, new Object[0]) instanceof Integer code && code != 0) {
        Log.failure(RunMessage.STEP_FAILED.format(this, "returned " + code), null);
      }
    } catch (Throwable e) {
      // A step that was woken has been reported as left behind.
      if (!woken) {
        Log.failure(RunMessage.STEP_FAILED.format(this, Log.describe(e)), e);
      }
    } finally {
      scope.close();
    }
  }

  Thread thread() {
    return Objects.requireNonNull(thread);
  }

  long nanosRunning() {
    return System.nanoTime() - began;
  }

  void wake() {
    woken = true;
    thread().interrupt();
  }

  boolean wasWoken() {
    return woken;
  }

  @Override
  public String toString() {
    return (resource != null ? "closing " : "exit call ") + entry.name();
  }
}
