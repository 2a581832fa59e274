package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a kernel in step with a folder, on a thread of its own. It polls, because a file system's
 * events do not tell when a copy has ended, and many network and container mounts send none.
 */
final class Watch implements AutoCloseable {
  private static final long POLL_MILLIS = 150;

  /** How long {@link #close} waits for a change under way, which may be waiting for the caller. */
  private static final long CLOSE_MILLIS = 1000;

  private final RunningModules running;
  private final WatchedFolder folder;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread thread;

  /** What was desired and what ran after the last change, or null if it is worth trying again. */
  private @Nullable List<Object> settled;

  /** Loads what is in the folder on the calling thread, and then starts to poll. */
  Watch(RunningModules running, WatchedFolder folder) {
    this.running = running;
    this.folder = folder;
    thread = running.newDaemon("initcall-watch", this::poll);
    try {
      running.begin();
      reconcileAndEnd();
    } catch (RuntimeException | Error e) {
      folder.discard();
      throw e;
    }
    thread.start();
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      if (!thread.equals(Thread.currentThread())) {
        thread.join(CLOSE_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void poll() {
    String lastFailure = "";
    while (awaitNextPoll()) {
      try {
        folder.refresh();
        if (!state(folder.desired()).equals(settled) && running.tryBegin()) {
          reconcileAndEnd();
        }
        lastFailure = "";
      } catch (RuntimeException | Error e) {
        String failure = ModuleMessage.WATCH_FAILED.format(folder.directory, Log.describe(e));
        if (!failure.equals(lastFailure) && !running.isClosing()) {
          Log.failure(failure, e);
        }
        lastFailure = failure;
      }
    }
    folder.discard();
    settled = null;
  }

  private void reconcileAndEnd() {
    try {
      Desired desired = folder.desired();
      // An error that nobody expected must not repeat itself at every poll.
      settled = state(desired);
      if (closed.getCount() > 0) {
        boolean wasHeldUp = new Reconciliation(running, desired).run().wasHeldUp;
        settled = wasHeldUp ? null : state(desired);
      }
    } finally {
      running.end();
    }
  }

  /** This names the modules by their files, so that it keeps no class loader in memory. */
  private List<Object> state(Desired desired) {
    return List.of(desired, running.snapshot().builds());
  }

  private boolean awaitNextPoll() {
    try {
      closed.await(POLL_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      // A module's code ran on this thread and may have left the flag set. Only close() ends it.
    }
    return closed.getCount() > 0 && !running.isClosing();
  }
}
