package dev.initcall.internal.boot;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.ReadyQueue;
import dev.initcall.internal.run.CallResult;
import dev.initcall.internal.run.CallScope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Walks a level that has parallel calls. Calls still begin in their order, but the next one does
 * not wait for a parallel call to end.
 */
final class ParallelLevel {
  /** Initcalls mostly wait for I/O, so the bound is not the number of cores. */
  private static final int MOST_WORKERS = 64;

  private final Boot boot;
  private final ReadyQueue queue;
  private final Queue<Entry> handedOut = new ArrayDeque<>();
  private final List<Entry> begun = new ArrayList<>();
  private final Map<Entry, CallResult> results = new HashMap<>();

  private final List<Thread> workers = new ArrayList<>();
  private int activeWorkers;
  private @Nullable Entry serial;
  private @Nullable Throwable escaped;
  private boolean interrupted;

  private ParallelLevel(Boot boot, ReadyQueue queue) {
    this.boot = boot;
    this.queue = queue;
  }

  /**
   * Returns when every call and every worker has ended, with the results in the order in which the
   * calls began.
   */
  static List<CallResult> run(Boot boot, ReadyQueue queue, CallScope scope) {
    return new ParallelLevel(boot, queue).run(scope);
  }

  private List<CallResult> run(CallScope scope) {
    for (Entry next = nextSerial(); next != null; next = nextSerial()) {
      call(next, scope);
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
    List<CallResult> ordered = new ArrayList<>();
    for (Entry initcall : begun) {
      CallResult result = results.get(initcall);
      if (result != null) {
        ordered.add(result);
      }
    }
    return ordered;
  }

  /** Waits for the next call that is the boot thread's own; null when the level is over. */
  private synchronized @Nullable Entry nextSerial() {
    serial = null;
    while (true) {
      handOutParallelCalls();
      if (!isStopped() && queue.hasReady()) {
        Entry next = queue.take();
        serial = next;
        begun.add(next);
        return next;
      }
      if (activeWorkers == 0) {
        return null;
      }
      try {
        wait();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
  }

  /** A parallel call that comes after the running serial one must wait for that to end. */
  private void handOutParallelCalls() {
    while (!isStopped()
        && queue.hasReady()
        && queue.first().row().isParallel()
        && (serial == null || queue.first().compareTo(serial) < 0)) {
      Entry initcall = queue.take();
      begun.add(initcall);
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
    CallScope scope = boot.enter();
    for (Entry next = nextParallel(); next != null; next = nextParallel()) {
      call(next, scope);
    }
    scope.close();
  }

  private synchronized @Nullable Entry nextParallel() {
    Entry next = isStopped() ? null : handedOut.poll();
    if (next == null) {
      activeWorkers--;
      notifyAll();
    }
    return next;
  }

  private void call(Entry initcall, CallScope scope) {
    try {
      finish(initcall, boot.doOneInitcall(initcall, scope));
    } catch (RuntimeException | Error e) {
      synchronized (this) {
        escaped = e; // The JVM itself is in trouble; the boot thread throws this.
      }
    }
  }

  private synchronized void finish(Entry initcall, @Nullable CallResult result) {
    if (result != null) {
      results.put(initcall, result);
    }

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
