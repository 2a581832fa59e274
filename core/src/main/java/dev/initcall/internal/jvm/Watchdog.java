package dev.initcall.internal.jvm;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Knows which thread runs which call, and warns of each call that takes long. */
public final class Watchdog implements Runnable {
  /** How long a wait may last before it is reported. Only the project's tests shorten it. */
  public static final long TIMEOUT_NANOS =
      Long.getLong("initcall.internal.patienceMillis", 10_000) * 1_000_000;

  private static final int LOOKS_PER_TIMEOUT = 20;

  /** A serial boot has one call at a time, and two fields cost it much less than a map. */
  private @Nullable Thread first;

  private String firstCall = "";
  private final Map<Thread, String> others = new HashMap<>();
  private @Nullable Thread watcher;
  private long ended;

  /** Notes that the calling thread starts a call. */
  public synchronized void begin(String call) {
    if (first == null) {
      first = Thread.currentThread();
      firstCall = call;
    } else {
      others.put(Thread.currentThread(), call);
    }
    if (watcher == null) {
      Thread thread = new Thread(null, this, "initcall-watchdog", 0, false);
      thread.setDaemon(true);
      thread.start();
      watcher = thread;
    }
  }

  public synchronized void end() {
    abandon(Thread.currentThread());
    ended++;
  }

  /** Stops watching a call that will not be waited for. Returns false if it was not watched. */
  @SuppressWarnings("ReferenceEquality")
  public synchronized boolean abandon(Thread thread) {
    if (thread == first) {
      first = null;
      return true;
    }
    return others.remove(thread) != null;
  }

  /** Lets the watching thread end. The next call starts another. */
  public synchronized void stopWatching() {
    watcher = null;
    notifyAll();
  }

  /** Returns the name of the call that each busy thread is in. */
  public synchronized Map<Thread, String> running() {
    Map<Thread, String> running = new HashMap<>(others);
    if (first != null) {
      running.put(first, firstCall);
    }
    return running;
  }

  /** Returns how many calls have ended. */
  public synchronized long progress() {
    return ended;
  }

  @Override
  public void run() {
    // Counting looks, instead of reading the clock, keeps the cost out of the calls.
    Map<String, Integer> looks = new HashMap<>();
    while (awaitNextLook()) {
      Map<Thread, String> calls = running();
      looks.keySet().retainAll(calls.values());
      for (Map.Entry<Thread, String> call : calls.entrySet()) {
        int count = looks.getOrDefault(call.getValue(), -1) + 1;
        looks.put(call.getValue(), count);
        if (count > 0 && count % LOOKS_PER_TIMEOUT == 0) {
          Log.stillRunning(
              call.getValue(), call.getKey(), TIMEOUT_NANOS * (count / LOOKS_PER_TIMEOUT));
        }
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // An early look does no harm.
  private synchronized boolean awaitNextLook() {
    try {
      if (Thread.currentThread().equals(watcher)) {
        wait(1 + TIMEOUT_NANOS / 1_000_000 / LOOKS_PER_TIMEOUT);
      }
      return Thread.currentThread().equals(watcher);
    } catch (InterruptedException e) {
      return false; // A host that clears its threads away wants this one to end.
    }
  }
}
