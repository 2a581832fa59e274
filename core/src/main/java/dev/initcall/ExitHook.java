package dev.initcall;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Shuts the process-wide kernel down when the JVM exits. A thread that calls {@code System.exit}
 * never returns and keeps its locks, so each step runs on a thread that can be left behind.
 */
final class ExitHook extends Thread {
  private static final long PATIENCE_SECONDS = 10;
  private static final long POLL_MILLIS = 20;

  private final Shutdown shutdown;
  private final Lifecycle lifecycle;
  private volatile boolean finished;

  private ExitHook(Shutdown shutdown, Lifecycle lifecycle) {
    super("initcall-shutdown");
    this.shutdown = shutdown;
    this.lifecycle = lifecycle;
  }

  /** Gives null if it is too late for a hook. */
  static @Nullable ExitHook install(Shutdown shutdown, Lifecycle lifecycle) {
    ExitHook hook = new ExitHook(shutdown, lifecycle);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
      return hook;
    } catch (IllegalStateException e) {
      return null;
    }
  }

  static boolean jvmIsExiting() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException e) {
      return true;
    }
  }

  /** Removes the hook or, if the JVM is exiting, waits until it has done the work. */
  void retire() {
    try {
      Runtime.getRuntime().removeShutdownHook(this);
      finished = true;
    } catch (IllegalStateException e) {
      while (!finished && !isInStep()) {
        pause(null);
      }
    }
  }

  @Override
  public void run() {
    boolean bootIsStuck = lifecycle.isBooting();
    lifecycle.stopStarting();
    try {
      Shutdown.Step step = shutdown.takeOver();
      if (step != null) {
        await(step, bootIsStuck);
      }
      for (step = shutdown.nextForHook(); step != null; step = shutdown.nextForHook()) {
        Thread thread = new Thread(step, getName() + "-step");
        step.thread = thread;
        thread.start();
        await(step, bootIsStuck);
      }
    } finally {
      finished = true;
    }
  }

  private static void await(Shutdown.Step step, boolean bootIsStuck) {
    long start = System.nanoTime();
    Thread thread = step.thread;
    while (thread != null && !step.done) {
      pause(thread);
      if (isIn(thread, Runtime.class, "exit")) {
        Log.failure(step + " called System.exit; going on without it", null);
        return;
      }
      if (bootIsStuck && System.nanoTime() - start > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
        Log.failure(step + " may be waiting for the interrupted boot; going on without it", null);
        return;
      }
    }
  }

  private static boolean isInStep() {
    return isIn(currentThread(), Shutdown.Step.class, "run");
  }

  private static boolean isIn(Thread thread, Class<?> type, String method) {
    for (StackTraceElement frame : thread.getStackTrace()) {
      if (frame.getClassName().equals(type.getName()) && frame.getMethodName().equals(method)) {
        return true;
      }
    }
    return false;
  }

  /** Waits a little, or until the thread ends. Nothing may cut the shutdown short. */
  private static void pause(@Nullable Thread thread) {
    try {
      if (thread == null) {
        sleep(POLL_MILLIS);
      } else {
        thread.join(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      // Polled again by the caller.
    }
  }
}
