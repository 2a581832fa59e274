package dev.initcall;

import dev.initcall.link.Entry;
import dev.initcall.link.ReadyQueue;
import dev.initcall.rules.TableFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Walks a level that has parallel calls. Each call still waits for its turn; the difference is that
 * the next turn does not wait for a parallel call to end.
 */
final class ParallelLevel {
  /** Initcalls mostly wait for I/O, so the bound is not the number of cores. */
  private static final int MOST_WORKERS = 64;

  private static final long REPORT_AFTER_SECONDS = 10;

  private final Boot boot;
  private final ReadyQueue queue;
  private final Queue<Entry> handedOut = new ArrayDeque<>();
  private final List<Entry> turns = new ArrayList<>();
  private final Map<Entry, InitResult> results = new HashMap<>();
  private final Map<Entry, Thread> running = new LinkedHashMap<>();
  private final List<Thread> workers = new ArrayList<>();
  private int activeWorkers;
  private @Nullable Entry serial;
  private @Nullable Throwable escaped;
  private boolean interrupted;

  private ParallelLevel(Boot boot, List<Entry> level) {
    this.boot = boot;
    this.queue = new ReadyQueue(level);
  }

  /** Returns when every call and every worker has ended, with the results in order of turn. */
  static List<InitResult> run(Boot boot, List<Entry> level) {
    return new ParallelLevel(boot, level).run();
  }

  private List<InitResult> run() {
    for (Entry next = nextSerial(); next != null; next = nextSerial()) {
      call(next);
    }
    joinWorkers();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    if (escaped instanceof Error error) {
      throw error;
    }
    if (escaped instanceof RuntimeException exception) {
      throw exception;
    }
    List<InitResult> ordered = new ArrayList<>();
    for (Entry initcall : turns) {
      InitResult result = results.get(initcall);
      if (result != null) {
        ordered.add(result);
      }
    }
    return ordered;
  }

  /** Waits for the next call that is the boot thread's own; null when the level is over. */
  private synchronized @Nullable Entry nextSerial() {
    serial = null;
    long waitingSince = System.nanoTime();
    while (true) {
      handOutParallelCalls();
      if (!isStopped() && queue.hasReady()) {
        Entry next = queue.take();
        serial = next;
        turns.add(next);
        return next;
      }
      if (activeWorkers == 0) {
        return null;
      }
      long patience = TimeUnit.SECONDS.toNanos(REPORT_AFTER_SECONDS);
      long left = waitingSince + patience - System.nanoTime();
      if (left <= 0) {
        Log.stillRunning(REPORT_AFTER_SECONDS, running);
        waitingSince = System.nanoTime();
      }
      try {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
  }

  /** A call that stands behind the running serial one has not had its turn. */
  private void handOutParallelCalls() {
    while (!isStopped()
        && queue.hasReady()
        && queue.first().row().has(TableFormat.PARALLEL)
        && (serial == null || queue.first().compareTo(serial) < 0)) {
      Entry initcall = queue.take();
      turns.add(initcall);
      handedOut.add(initcall);
      if (activeWorkers < MOST_WORKERS) {
        startWorker();
      }
    }
  }

  private void startWorker() {
    Thread worker = new Thread(this::work, "initcall-worker-" + (workers.size() + 1));
    worker.setDaemon(false); // The threads that an initcall starts inherit this.
    try {
      worker.start();
      workers.add(worker);
      activeWorkers++;
    } catch (OutOfMemoryError e) {
      escaped = e;
    }
  }

  private void work() {
    ClassLoader inherited = boot.enter();
    for (Entry next = nextParallel(); next != null; next = nextParallel()) {
      call(next);
    }
    boot.leave(inherited);
  }

  private synchronized @Nullable Entry nextParallel() {
    Entry next = isStopped() ? null : handedOut.poll();
    if (next == null) {
      activeWorkers--;
      notifyAll();
    } else {
      running.put(next, Thread.currentThread());
    }
    return next;
  }

  private void call(Entry initcall) {
    try {
      finish(initcall, boot.doOneInitcall(initcall));
    } catch (RuntimeException | Error e) {
      synchronized (this) {
        escaped = e; // From a listener or the logger; the boot thread throws it.
      }
    }
  }

  private synchronized void finish(Entry initcall, InitResult result) {
    results.put(initcall, result);
    running.remove(initcall);
    queue.finish(initcall);
    handOutParallelCalls();
    notifyAll();
  }

  private boolean isStopped() {
    return escaped != null || boot.isStopped();
  }

  private void joinWorkers() {
    for (Thread worker : workers) {
      while (worker.isAlive()) {
        try {
          worker.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
  }
}
