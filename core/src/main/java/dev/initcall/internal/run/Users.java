package dev.initcall.internal.run;

/** Knows whether no thread, one thread or several have used something without a hold. */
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
