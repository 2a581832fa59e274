package dev.initcall.acceptance;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** How compiled plugins talk to the test that runs them in its own JVM. */
public final class Events {
  static final List<String> SAID = new CopyOnWriteArrayList<>();
  static final List<WeakReference<Object>> WATCHED = new CopyOnWriteArrayList<>();
  private static final Map<String, CountDownLatch> LATCHES = new ConcurrentHashMap<>();

  private Events() {}

  /** Records an event, and releases whoever awaits it. */
  public static void say(Object event) {
    SAID.add(String.valueOf(event));
    latch(String.valueOf(event)).countDown();
  }

  public static void await(String event) throws InterruptedException {
    if (!latch(event).await(60, TimeUnit.SECONDS)) {
      throw new AssertionError(event + " never happened, only " + SAID);
    }
  }

  /** Hands the test a weak reference. */
  public static void watch(Object object) {
    WATCHED.add(new WeakReference<>(object));
  }

  static void reset() {
    SAID.clear();
    WATCHED.clear();
    LATCHES.clear();
  }

  private static CountDownLatch latch(String event) {
    return LATCHES.computeIfAbsent(event, name -> new CountDownLatch(1));
  }
}
