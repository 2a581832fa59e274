package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.jvm.Waits;
import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.message.RunMessage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The three ways in which a thread waits for a {@link Lifecycle}'s owner. Each looks whether the
 * owner is in turn waiting for that thread, and gives up if so. None holds a lock while it waits.
 */
final class OwnerWaits {
  private OwnerWaits() {}

  /** Waits for the end of a boot that another thread runs. */
  static void awaitBoot(Lifecycle lifecycle) {
    // The JVM does not show that a thread waits for a static initialiser. So if the caller is
    // in one, a boot that makes no progress is assumed to be waiting for it.
    List<String> initialising = Stacks.classesBeingInitialised();
    long progress = lifecycle.calls.progress();
    try (Poller poller = new Poller(lifecycle)) {
      while (lifecycle.isBootRunning()) {
        if (poller.waitingForMe(lifecycle.busyThreads()) != null) {
          throw new IllegalStateException(RunMessage.BOOT_INSIDE_CALL.format());
        }
        if (lifecycle.isClosed()) {
          throw new IllegalStateException(RunMessage.CLOSED.format());
        }
        if (progress != lifecycle.calls.progress()) {
          progress = lifecycle.calls.progress();
          poller.restartTimeout();
        } else if (!initialising.isEmpty() && poller.hasTimedOut()) {
          long seconds = TimeUnit.NANOSECONDS.toSeconds(Watchdog.TIMEOUT_NANOS);
          throw new IllegalStateException(
              RunMessage.BOOT_INSIDE_INITIALISER.format(initialising.get(0), seconds));
        }
        poller.pause();
      }
    }
  }

  /** Waits until the caller is the owner, to change modules. Returns false if it never can be. */
  static boolean awaitOwnership(Lifecycle lifecycle) {
    try (Poller poller = new Poller(lifecycle)) {
      while (!lifecycle.tryToOwn()) {
        if (!lifecycle.acceptsChanges()) {
          return false;
        }
        if (poller.waitingForMe(lifecycle.busyThreads()) != null) {
          throw new IllegalStateException(RunMessage.MODULE_INSIDE_CALL.format());
        }
        poller.pause();
      }
      return true;
    }
  }

  /**
   * Waits, in {@code close()}, until steps may run. That is when the owner has finished, or when
   * the JVM is exiting and no running initcall is worth waiting for.
   *
   * @return null, or the name of the call that is waiting for the calling thread
   */
  static @Nullable String awaitRelease(Lifecycle lifecycle) {
    try (Poller poller = new Poller(lifecycle)) {
      while (lifecycle.hasOwner()) {
        if (!lifecycle.stopIfJvmIsExiting()) {
          poller.restartTimeout();
        } else if (abandonCalls(lifecycle, poller.hasTimedOut())) {
          break;
        }
        String waiter =
            lifecycle.mayCloseReturnEarly() ? poller.waitingForMe(lifecycle.busyThreads()) : null;
        if (waiter != null) {
          return waiter;
        }
        poller.pause();
      }
    }
    return null;
  }

  /**
   * Gives up on the running initcalls if time is up or none of them can end. Returns whether it
   * did.
   */
  private static boolean abandonCalls(Lifecycle lifecycle, boolean hasTimedOut) {
    Map<Thread, String> running = lifecycle.calls.running();
    for (Thread thread : running.keySet()) {
      if (!hasTimedOut && !Waits.isHeldByExit(thread)) {
        return false;
      }
    }
    for (Map.Entry<Thread, String> call : running.entrySet()) {
      lifecycle.runner().noteBootCutShort(/* withInitcallRunning= */ true);
      if (lifecycle.calls.abandon(call.getKey()) && !Stacks.isInExit(call.getKey())) {
        Log.failure(
            RunMessage.LEFT_BEHIND.format(call.getValue(), "is still running as the JVM exits"),
            null);
      }
    }
    return true;
  }
}
