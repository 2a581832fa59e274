package dev.initcall.internal.jvm;

/** Paces a loop that waits for something. An interrupt is kept until the loop has ended. */
public final class Poller implements AutoCloseable {
  private static final long POLL_MILLIS = 25;

  private final Object monitor;
  private long start = System.nanoTime();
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

  public boolean isOutOfPatience() {
    return System.nanoTime() - start >= Watchdog.PATIENCE_NANOS;
  }

  public void renewPatience() {
    start = System.nanoTime();
  }

  @Override
  public void close() {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
