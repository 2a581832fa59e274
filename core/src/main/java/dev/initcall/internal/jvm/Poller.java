package dev.initcall.internal.jvm;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Paces a loop that waits for something. An interrupt is kept until the loop has ended. */
public final class Poller implements AutoCloseable {
  private static final long POLL_MILLIS = 25;

  private final Object monitor;
  private final long began = System.nanoTime();
  private long start = began;
  private @Nullable String suspect;
  private StackTraceElement[] lastStack = {};
  private boolean interrupted;

  /** Takes the object that is notified when the awaited thing may have happened. */
  public Poller(Object monitor) {
    this.monitor = monitor;
  }

  @SuppressWarnings("WaitNotInLoop") // The loop is the caller's.
  public void pause() {
    synchronized (monitor) {
      try {
        monitor.wait(POLL_MILLIS);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
  }

  /**
   * Finds a busy thread that is waiting for the calling thread, and returns the name of its work.
   * Returns null if there is none. A wait with a time limit ends by itself, so it counts only after
   * a long time. Threads keep running while they are inspected, so a result counts only if two
   * calls in a row agree on it.
   */
  public @Nullable String waitingForMe(Map<Thread, String> busy) {
    String before = suspect;
    suspect = Waits.waitingForMe(busy, System.nanoTime() - began >= Watchdog.TIMEOUT_NANOS);
    return Objects.equals(before, suspect) ? suspect : null;
  }

  /**
   * Returns whether a thread seems to wait for another's static initialiser. The JVM does not show
   * such a wait. The thread looks runnable, is not in I/O, and has not moved for the whole timeout.
   */
  public boolean seemsToAwaitInitialiser(Thread thread) {
    StackTraceElement[] stack = thread.getStackTrace();
    boolean isInIo =
        stack.length == 0
            || (stack[0].isNativeMethod()
                && !stack[0].getMethodName().startsWith("forName")
                && !stack[0].getMethodName().startsWith("ensureClassInitialized"));
    if (thread.getState() != Thread.State.RUNNABLE || isInIo || !Arrays.equals(lastStack, stack)) {
      restartTimeout();
    }
    lastStack = stack;
    return hasTimedOut();
  }

  public boolean hasTimedOut() {
    return System.nanoTime() - start >= Watchdog.TIMEOUT_NANOS;
  }

  public void restartTimeout() {
    start = System.nanoTime();
  }

  @Override
  public void close() {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
