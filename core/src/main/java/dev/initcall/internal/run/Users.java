package dev.initcall.internal.run;

/**
 * Remembers which threads have taken a module's values without {@code Modules.hold()}: none, one or
 * several. Before a module stops, it waits a moment if another thread is among them.
 */
@SuppressWarnings("deprecation") // Thread.threadId(), the successor of getId(), came with Java 19.
public final class Users {
  private static final long NONE = 0;
  private static final long SEVERAL = -1;

  private volatile long threadId = NONE;

  public boolean includeAnotherThread() {
    long known = threadId;
    return known != NONE && known != Thread.currentThread().getId();
  }

  /** Returns whether the calling thread has yet to be added. This writes nothing. */
  boolean lackCaller(ModuleHooks modules) {
    long known = threadId;
    return known != SEVERAL
        && known != Thread.currentThread().getId()
        && !modules.isCallerHolding();
  }

  synchronized void addCaller() {
    threadId = includeAnotherThread() ? SEVERAL : Thread.currentThread().getId();
  }
}
