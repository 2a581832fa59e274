package dev.initcall.internal.module;

import dev.initcall.internal.extension.Change;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.RunMessage;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Tells listeners of changes, in order and one at a time. Events are queued during a change and
 * delivered after it, so a listener may itself change the modules or close the kernel.
 */
final class Listeners {
  private record Delivery(Consumer<Change> listener, Change change) {}

  private final List<Consumer<Change>> listeners = new CopyOnWriteArrayList<>();
  private final Queue<Delivery> queue = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean isDelivering = new AtomicBoolean();

  AutoCloseable add(Consumer<Change> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  void post(Change change) {
    for (Consumer<Change> listener : listeners) {
      queue.add(new Delivery(listener, change));
    }
  }

  /** Delivers all that is queued, unless another call is delivering already. */
  void deliver() {
    while (!queue.isEmpty() && !isDelivering.getAndSet(true)) {
      Delivery next = queue.poll();
      try {
        if (next != null && listeners.contains(next.listener())) {
          next.listener().accept(next.change());
        }
      } catch (Throwable e) {
        Log.failure(RunMessage.LISTENER_THREW.format("a change of the modules"), e);
      } finally {
        isDelivering.set(false);
      }
    }
  }
}
