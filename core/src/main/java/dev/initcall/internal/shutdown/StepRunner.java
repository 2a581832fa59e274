package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.ExitHook;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.jvm.Waits;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.run.Step;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the due steps of a {@link StepStack}, one at a time.
 *
 * <pre>
 * IDLE --a step is due--&gt; RUNNING --no step is due--&gt; IDLE
 *                          |    ^
 *                          +----+  a step is left behind, and a new thread takes over
 * </pre>
 *
 * <p>It is RUNNING while it has a {@link #worker}. That is the thread that asked, unless there is a
 * stop timeout or the JVM is exiting. Every thread that asks waits until it is IDLE again. The
 * worker waits for nothing but its step. A {@link StepWatch} on a thread of its own decides when a
 * step must be left behind.
 */
final class StepRunner implements Runnable {
  /** A step, the thread that runs it, and when it began. */
  static final class Running {
    final Step step;
    final Thread thread = Thread.currentThread();
    final long beganNanos = System.nanoTime();
    private volatile boolean wasInterruptedByUs;

    private Running(Step step) {
      this.step = step;
    }
  }

  private final RunState state;
  private final @Nullable Duration stopTimeout;

  /** The steps that were left behind and have not ended yet. */
  private final Set<Running> leftBehind = new HashSet<>();

  /** The threads that wait for the due steps, and must not return before those have ended. */
  private final Set<Thread> blockedThreads = new HashSet<>();

  private @Nullable Thread worker;
  private @Nullable StepWatch watch;
  private @Nullable Running current;

  // What is known of a boot that the JVM's exit has cut short.
  private volatile boolean bootWasCutShort;
  private volatile boolean initcallWasLeftBehind;

  StepRunner(RunState state, @Nullable Duration stopTimeout) {
    this.state = state;
    this.stopTimeout = stopTimeout;
  }

  /**
   * Runs the due steps, or waits while another thread does.
   *
   * @param mayReturnEarly whether to return if a step turns out to wait for the calling thread
   * @return the name of that step, or null when all have ended
   */
  @Nullable String runDueSteps(boolean mayReturnEarly) {
    Thread caller = Thread.currentThread();
    try (Poller poller = new Poller(this)) {
      if (start(caller, mayReturnEarly, needsOwnThread(caller))) {
        run();
      }
      while (!isIdle()) {
        poller.pause();
        String waiter = mayReturnEarly ? poller.waitingForMe(busyThreads()) : null;
        if (waiter != null) {
          return waiter;
        }
      }
      return null;
    } finally {
      synchronized (this) {
        blockedThreads.remove(caller);
      }
    }
  }

  /** Runs the remaining steps on this thread. It gets its interrupt flag back at the end. */
  @Override
  @SuppressWarnings("CatchAndPrintStackTrace")
  public void run() {
    boolean interrupted = Thread.interrupted();
    Running running = next(null);
    while (running != null) {
      try {
        runAndReport(running);
      } catch (LinkageError e) {
        e.printStackTrace(); // Not even the step's failure could be logged, but the rest must run.
      }
      Running ended = running;
      running = next(ended);
      interrupted |= Thread.interrupted() && !ended.wasInterruptedByUs;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Goes on without a step, unless it has ended meanwhile. */
  void leaveBehind(Running running, String reason) {
    synchronized (this) {
      if (!running.equals(current)) {
        return;
      }
      leftBehind.add(running);
      current = null;
      // This keeps the runner RUNNING, so that no step starts before the message has been logged.
      worker = Thread.currentThread();
    }
    Log.failure(RunMessage.LEFT_BEHIND.format(running.step, reason), null);
    startWorker();
  }

  /** Interrupts a step that was left behind, if it is still running. */
  synchronized void interrupt(Running running) {
    if (leftBehind.contains(running)) {
      running.wasInterruptedByUs = true;
      running.thread.interrupt();
    }
  }

  synchronized void noteBootCutShort(boolean withInitcallRunning) {
    bootWasCutShort = true;
    initcallWasLeftBehind |= withInitcallRunning;
  }

  /**
   * Returns whether a slow step may be waiting for something that the boot will now never do. An
   * initcall that is still running may be in a static initialiser, and a thread that waits for one
   * of those looks as if it were working.
   */
  boolean mayWaitForBoot(Running running) {
    return initcallWasLeftBehind || (bootWasCutShort && !Waits.isMoving(running.thread));
  }

  synchronized boolean isIdle() {
    return worker == null;
  }

  synchronized boolean hasStepsLeftBehind() {
    return !leftBehind.isEmpty();
  }

  synchronized @Nullable Running current() {
    return current;
  }

  /** Returns the thread of the running step with the step's name, or nothing. */
  synchronized Map<Thread, String> busyThreads() {
    return current == null ? Map.of() : Map.of(current.thread, current.step.toString());
  }

  synchronized boolean isBlocking(Thread thread) {
    return blockedThreads.contains(thread);
  }

  synchronized boolean isWatchedBy(StepWatch asker) {
    return asker.equals(watch);
  }

  private void runAndReport(Running running) {
    try {
      int code = running.step.run(state);
      if (code != 0) {
        Log.failure(RunMessage.STEP_FAILED.format(running.step, "returned " + code), null);
      }
    } catch (Throwable e) {
      // A step that we interrupted has been reported as left behind.
      if (!running.wasInterruptedByUs) {
        Throwable shown = state.withoutSecrets(e);
        Log.failure(RunMessage.STEP_FAILED.format(running.step, Log.describe(shown)), shown);
      }
    }
  }

  /**
   * Returns whether the steps must run on a new thread. With a timeout, the caller has to return
   * even if a step does not. While the JVM exits, a step that calls exit would block its hook for
   * ever. But if the caller is the application's own hook and holds a monitor, it runs the steps
   * itself, because a step may need that monitor.
   */
  private boolean needsOwnThread(Thread caller) {
    return stopTimeout != null
        || (ExitHook.jvmIsExiting()
            && (caller instanceof ExitHook || !Stacks.holdsAMonitor(caller)));
  }

  /** Leaves IDLE if a step is due. Returns whether the caller has become the worker. */
  private synchronized boolean start(Thread caller, boolean mayReturnEarly, boolean onOwnThread) {
    if (!mayReturnEarly) {
      blockedThreads.add(caller);
    }
    if (worker != null || state.steps().endStopIfNothingIsDue()) {
      return false;
    }
    watch = new StepWatch(this, stopTimeout);
    startDaemon(watch, "initcall-step-watch");
    if (onOwnThread) {
      startWorker();
      return false;
    }
    worker = caller;
    return true;
  }

  private synchronized void startWorker() {
    worker = startDaemon(this, "initcall-shutdown-step");
  }

  /** Returns null if no step is due, or if the calling thread's step had been left behind. */
  private synchronized @Nullable Running next(@Nullable Running ended) {
    if (leftBehind.remove(ended)) {
      return null;
    }
    Step step = state.steps().next();
    current = step == null ? null : new Running(step);
    if (step == null) {
      worker = null;
      watch = null;
      notifyAll();
    }
    return current;
  }

  private static Thread startDaemon(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    // Tomcat reports a thread that has the application's context class loader as a leak.
    thread.setContextClassLoader(null);
    thread.start();
    return thread;
  }
}
