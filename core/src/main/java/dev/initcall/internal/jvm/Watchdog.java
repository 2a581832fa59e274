package dev.initcall.internal.jvm;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Knows which thread runs which call, and warns of each call that takes long. */
public final class Watchdog implements Runnable {
  /**
   * How long a call, or any wait in the kernel, may last before it is reported or given up. Only
   * the project's tests shorten it.
   */
  public static final long TIMEOUT_NANOS =
      Long.getLong("initcall.internal.timeoutMillis", 10_000) * 1_000_000;

  private static final int POLLS_PER_TIMEOUT = 20;

  private final Map<Thread, String> running = new HashMap<>();
  private @Nullable Thread watcher;
  private long ended;

  /** Notes that the calling thread starts a call. */
  public synchronized void begin(String call) {
    running.put(Thread.currentThread(), call);
    if (watcher == null) {
      Thread thread =
          new Thread(null, this, "initcall-watchdog", 0, /* inheritThreadLocals= */ false);
      thread.setDaemon(true);
      thread.start();
      watcher = thread;
    }
  }

  public synchronized void end() {
    abandon(Thread.currentThread());
    ended++;
  }

  /**
   * Stops watching a thread's call, whether or not it has ended. Returns false if there was none.
   */
  public synchronized boolean abandon(Thread thread) {
    return running.remove(thread) != null;
  }

  /** Lets the watching thread end. The next call starts another. */
  public synchronized void stopWatching() {
    watcher = null;
    notifyAll();
  }

  /** Returns the name of the call that each busy thread is in. */
  public synchronized Map<Thread, String> running() {
    return new HashMap<>(running);
  }

  /** Returns how many calls have ended. */
  public synchronized long progress() {
    return ended;
  }

  @Override
  public void run() {
    // This thread counts how often it has seen each call, so the calls need not read the clock.
    Map<String, Integer> polls = new HashMap<>();
    while (awaitNextPoll()) {
      Map<Thread, String> calls = running();
      polls.keySet().retainAll(calls.values());
      for (Map.Entry<Thread, String> call : calls.entrySet()) {
        int count = polls.getOrDefault(call.getValue(), -1) + 1;
        polls.put(call.getValue(), count);
        if (count > 0 && count % POLLS_PER_TIMEOUT == 0) {
          Log.stillRunning(
              call.getValue(), call.getKey(), TIMEOUT_NANOS * (count / POLLS_PER_TIMEOUT));
        }
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // An early poll does no harm.
  private synchronized boolean awaitNextPoll() {
    try {
      if (Thread.currentThread().equals(watcher)) {
        wait(1 + TIMEOUT_NANOS / 1_000_000 / POLLS_PER_TIMEOUT);
      }
      return Thread.currentThread().equals(watcher);
    } catch (InterruptedException e) {
      return false; // A servlet container interrupts the threads that it wants to end.
    }
  }
}
