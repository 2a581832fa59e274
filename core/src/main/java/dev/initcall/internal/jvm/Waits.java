package dev.initcall.internal.jvm;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds out what a thread is waiting for, as far as the JVM can tell. */
public final class Waits {
  private static final String VIRTUAL_THREAD = "java.lang.VirtualThread";

  private Waits() {}

  /**
   * Returns the thread that this one joins or whose lock it wants, then the one that that thread
   * waits for, and so on. The list holds the thread itself if the waits form a cycle.
   *
   * @param timedToo whether to follow waits that end by themselves
   */
  public static List<Thread> chainFrom(Thread thread, boolean timedToo) {
    List<Thread> chain = new ArrayList<>();
    Thread next = awaitedBy(thread, timedToo);
    while (next != null && !chain.contains(next)) {
      chain.add(next);
      next = awaitedBy(next, timedToo);
    }
    return chain;
  }

  /** Returns what the first of the threads that waits for the calling one is doing, or null. */
  static @Nullable String waitingForMe(Map<Thread, String> busy, boolean timedToo) {
    Thread me = Thread.currentThread();
    for (Map.Entry<Thread, String> work : busy.entrySet()) {
      if (chainFrom(work.getKey(), timedToo).contains(me)
          || (timedToo && mayJoinUnseen(work.getKey(), isVirtual(me)))) {
        return work.getValue();
      }
    }
    return null;
  }

  /** Returns whether the thread, or the last one that it waits for, can go on by itself. */
  public static boolean isMoving(Thread thread) {
    List<Thread> chain = chainFrom(thread, /* timedToo= */ false);
    Thread.State state = (chain.isEmpty() ? thread : chain.get(chain.size() - 1)).getState();
    return state != Thread.State.WAITING && state != Thread.State.BLOCKED;
  }

  /** Returns whether the thread has called {@code System.exit}, or waits for one that has. */
  public static boolean isHeldByExit(Thread thread) {
    boolean held = Stacks.isInExit(thread);
    for (Thread awaited : chainFrom(thread, /* timedToo= */ false)) {
      held |= Stacks.isInExit(awaited);
    }
    return held;
  }

  /**
   * Returns whether the thread is in a join whose target the JVM does not reveal, and which may be
   * the thread that called {@code System.exit}.
   */
  public static boolean mayJoinExitingThread(Thread thread) {
    boolean platformThreadExits = false;
    for (Thread platform : Thread.getAllStackTraces().keySet()) {
      platformThreadExits |= Stacks.isIn(platform, "java.lang.Shutdown", "runHooks");
    }
    return ExitHook.jvmIsExiting() && mayJoinUnseen(thread, !platformThreadExits);
  }

  /**
   * The JVM does not tell which thread is being joined if either of the two is virtual. Callers
   * therefore ask this only about a wait that has lasted long.
   */
  private static boolean mayJoinUnseen(Thread joiner, boolean targetIsVirtual) {
    return Stacks.isIn(joiner, VIRTUAL_THREAD, "joinNanos")
        ? targetIsVirtual
        : !targetIsVirtual && isVirtual(joiner) && Stacks.isInJoin(joiner);
  }

  private static boolean isVirtual(Thread thread) {
    return thread.getClass().getName().equals(VIRTUAL_THREAD);
  }

  private static @Nullable Thread awaitedBy(Thread thread, boolean timedToo) {
    Thread.State state = thread.getState();
    // A thread in System.exit joins the hooks, but would not go on even if they ended.
    if (Stacks.isInExit(thread)
        || (state != Thread.State.BLOCKED
            && state != Thread.State.WAITING
            && !(timedToo && state == Thread.State.TIMED_WAITING))) {
      return null;
    }
    try {
      ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
      return info == null || info.getLockInfo() == null ? null : holderOfLock(thread, info);
    } catch (LinkageError e) {
      return null; // This runtime image was made without java.management.
    }
  }

  private static @Nullable Thread holderOfLock(Thread waiter, ThreadInfo info) {
    // A thread that joins another waits on that thread's own monitor.
    boolean isJoin = Stacks.isInJoin(waiter);
    if (isJoin || info.getLockOwnerId() >= 0) {
      for (Thread each : Thread.getAllStackTraces().keySet()) {
        if (isJoin
            ? System.identityHashCode(each) == info.getLockInfo().getIdentityHashCode()
            : each.getId() == info.getLockOwnerId()) {
          return each;
        }
      }
    }
    return null;
  }
}
