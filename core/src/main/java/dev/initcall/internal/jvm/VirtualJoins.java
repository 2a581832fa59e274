package dev.initcall.internal.jvm;

import org.jspecify.annotations.Nullable;

/** Finds joins by or of a virtual thread, about which the JVM's management API says nothing. */
public final class VirtualJoins {
  private static final String VIRTUAL_THREAD = "java.lang.VirtualThread";

  private VirtualJoins() {}

  /** Returns whether the thread joins a virtual one, and a virtual one has begun the JVM's exit. */
  public static boolean mayJoinExitingThread(Thread thread) {
    if (!joinsVirtual(thread) || !ExitHook.jvmIsExiting()) {
      return false;
    }
    for (Thread platform : Thread.getAllStackTraces().keySet()) {
      if (Stacks.isIn(platform, "java.lang.Shutdown", "runHooks")) {
        return false;
      }
    }
    return true;
  }

  static boolean isVirtual(Thread thread) {
    return thread.getClass().getName().equals(VIRTUAL_THREAD);
  }

  static boolean joinsVirtual(Thread thread) {
    return Stacks.isIn(thread, VIRTUAL_THREAD, "joinNanos");
  }

  /**
   * Returns the thread that a virtual one joins, if that is the calling thread or one that has
   * called {@code System.exit}. All other threads are left undisturbed.
   */
  static @Nullable Thread platformThreadJoinedBy(Thread virtual) {
    if (Stacks.isInJoin(virtual)) {
      for (Thread each : Thread.getAllStackTraces().keySet()) {
        // An exiting thread never gives up a monitor, so waiting for its own would hang.
        boolean isExiting = Stacks.isInExit(each) && !Stacks.holdsItsOwnMonitor(each);
        if ((isExiting || each.equals(Thread.currentThread())) && waitsOn(virtual, each)) {
          return each;
        }
      }
    }
    return null;
  }

  /**
   * A thread that joins another waits on that one's monitor. If notified, it is blocked while we
   * hold the monitor, and then waits again.
   */
  private static boolean waitsOn(Thread joiner, Thread candidate) {
    synchronized (candidate) {
      Thread.State before = joiner.getState();
      candidate.notifyAll();
      return (before == Thread.State.WAITING || before == Thread.State.TIMED_WAITING)
          && joiner.getState() == Thread.State.BLOCKED;
    }
  }
}
