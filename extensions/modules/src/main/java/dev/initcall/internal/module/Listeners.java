package dev.initcall.internal.module;

import dev.initcall.internal.extension.Change;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.RunMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells listeners of changes, in order and one at a time. Changes are queued during a turn and
 * delivered after it, so a listener may itself change the modules or close the kernel.
 */
final class Listeners {
  private record Delivery(Subscription to, Change change) {}

  private final List<Subscription> subscriptions = new ArrayList<>();
  private final Queue<Delivery> queue = new ArrayDeque<>();
  private boolean delivering;

  synchronized AutoCloseable add(Consumer<Change> listener) {
    Subscription subscription = new Subscription(listener);
    subscriptions.add(subscription);
    return subscription;
  }

  synchronized void post(Change change) {
    for (Subscription subscription : subscriptions) {
      queue.add(new Delivery(subscription, change));
    }
  }

  /** Delivers all that is queued, unless another call is at it already. */
  void deliver() {
    for (Delivery delivery = next(false); delivery != null; delivery = next(true)) {
      try {
        delivery.to().listener.accept(delivery.change());
      } catch (Throwable e) {
        Log.failure(
            RunMessage.LISTENER_THREW.format("a change of module " + delivery.change().name()), e);
      }
    }
  }

  private synchronized @Nullable Delivery next(boolean isDeliverer) {
    if (delivering && !isDeliverer) {
      return null;
    }
    delivering = !queue.isEmpty();
    return queue.poll();
  }

  private synchronized void remove(Subscription subscription) {
    subscriptions.remove(subscription);
    queue.removeIf(delivery -> delivery.to().equals(subscription));
  }

  private final class Subscription implements AutoCloseable {
    final Consumer<Change> listener;

    Subscription(Consumer<Change> listener) {
      this.listener = listener;
    }

    @Override
    public void close() {
      remove(this);
    }
  }
}
