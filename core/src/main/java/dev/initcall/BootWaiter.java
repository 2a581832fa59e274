package dev.initcall;

import java.util.concurrent.TimeUnit;

/** Waits for a boot that another thread runs. */
final class BootWaiter {
  private static final long PATIENCE_SECONDS = 10;
  private static final long POLL_MILLIS = 200;

  private BootWaiter() {}

  static void await(Lifecycle lifecycle) {
    if (!lifecycle.isBooting()) {
      return;
    }
    String initialising = classBeingInitialised();
    long progress = lifecycle.progress();
    long lastProgress = System.nanoTime();
    boolean interrupted = false;
    try {
      synchronized (lifecycle) {
        while (lifecycle.isBooting()) {
          if (progress != lifecycle.progress()) {
            progress = lifecycle.progress();
            lastProgress = System.nanoTime();
          }
          long stalled = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - lastProgress);
          if (!initialising.isEmpty() && stalled >= PATIENCE_SECONDS) {
            throw new IllegalStateException(gaveUp(initialising));
          }
          try {
            lifecycle.wait(POLL_MILLIS);
          } catch (InterruptedException e) {
            interrupted = true;
          }
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static String classBeingInitialised() {
    for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>")) {
        return frame.getClassName();
      }
    }
    return "";
  }

  private static String gaveUp(String initialising) {
    return "the static initialiser of "
        + initialising
        + " waited "
        + PATIENCE_SECONDS
        + " s for a boot that made no progress, probably because an initcall is waiting for that"
        + " class; boot from main, not from a static initialiser";
  }
}
