package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * The thread that keeps a kernel in step with a folder. It polls, because a file system's events do
 * not tell when a copy has ended, and many network and container mounts send none.
 */
final class WatchThread implements AutoCloseable {
  private static final long POLL_MILLIS = 150;

  /** How long {@link #close} waits for a change under way, which may be waiting for the caller. */
  private static final long CLOSE_MILLIS = 1000;

  private final ModuleSet modules;
  private final FolderSync sync;
  private final Set<WatchThread> active;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread thread = new Thread(null, this::poll, "initcall-watch", 0, false);

  /** The watch keeps itself in {@code active} for as long as its thread runs. */
  WatchThread(ModuleSet modules, FolderSync sync, Set<WatchThread> active) {
    this.modules = modules;
    this.sync = sync;
    this.active = active;
  }

  /** Loads what is in the folder on the calling thread, and then starts to poll. */
  void start(ClassLoader context) {
    modules.beginTurn();
    applyAndEndTurn();
    thread.setDaemon(true);
    thread.setContextClassLoader(context);
    active.add(this);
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
    while (awaitNextLook()) {
      try {
        if (sync.look() && modules.tryTurn()) {
          applyAndEndTurn();
        }
        lastFailure = "";
      } catch (RuntimeException | Error e) {
        String failure = ModuleMessage.WATCH_FAILED.format(sync.directory(), Log.describe(e));
        if (!failure.equals(lastFailure)) {
          Log.failure(failure, e);
        }
        lastFailure = failure;
      }
    }
    active.remove(this);
  }

  private void applyAndEndTurn() {
    try {
      if (closed.getCount() > 0) {
        sync.apply();
      }
    } finally {
      modules.endTurn(List.of());
    }
  }

  private boolean awaitNextLook() {
    try {
      closed.await(POLL_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      // A module's code ran on this thread and may have left the flag set. Only close() ends it.
    }
    return closed.getCount() > 0 && !modules.isClosing();
  }
}
