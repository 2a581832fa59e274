package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.jvm.Waits;
import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.shutdown.StepRunner.Running;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Watches the running step: warns if it is slow, and leaves it behind if it cannot end. */
final class StepWatch implements Runnable {
  private final StepRunner runner;
  private final @Nullable Duration stopTimeout;
  private final Set<Running> waitingForThemselves = new HashSet<>();
  private final Poller poller;
  private @Nullable Running watched;
  private int warnings;
  private boolean seemedStuck;

  StepWatch(StepRunner runner, @Nullable Duration stopTimeout) {
    this.runner = runner;
    this.stopTimeout = stopTimeout;
    poller = new Poller(runner);
  }

  @Override
  public void run() {
    try (poller) {
      while (runner.isWatchedBy(this)) {
        Running running = runner.current();
        if (running != null && running.equals(watched)) {
          inspect(running);
        } else {
          watched = running;
          warnings = 0;
          seemedStuck = false;
        }
        poller.pause();
      }
    }
    // A step that waits for its own thread blocks the caller of close(), so it is interrupted.
    for (Running running : waitingForThemselves) {
      runner.interrupt(running);
    }
  }

  private void inspect(Running running) {
    long nanos = System.nanoTime() - running.beganNanos;
    if (stopTimeout != null && Duration.ofNanos(nanos).compareTo(stopTimeout) >= 0) {
      runner.leaveBehind(running, "has run for longer than the stop timeout");
      return;
    }
    boolean slow = nanos >= Watchdog.TIMEOUT_NANOS;
    if (slow && stopTimeout == null && runner.mayWaitForBoot(running)) {
      runner.leaveBehind(running, "may be waiting for the interrupted boot");
      return;
    }
    // Threads keep running while they are inspected, so two polls in a row must agree.
    String stuck = whyStuck(running, slow);
    if (stuck != null && seemedStuck) {
      runner.leaveBehind(running, stuck);
    } else if (nanos / Watchdog.TIMEOUT_NANOS > warnings) {
      warnings++;
      Log.stillRunning(running.step.toString(), running.thread, nanos);
    }
    seemedStuck = stuck != null;
  }

  /** A wait with a time limit ends by itself, so it counts only once the step is slow. */
  private @Nullable String whyStuck(Running running, boolean slow) {
    if (Stacks.isInExit(running.thread)) {
      return "called System.exit";
    }
    if (slow && Waits.mayJoinExitingThread(running.thread)) {
      return "joins a thread, perhaps the one that called System.exit";
    }
    if (poller.seemsToAwaitInitialiser(running.thread) && Stacks.isExitInsideInitialiser()) {
      return "seems to wait for the static initialiser that called System.exit";
    }
    for (Thread awaited : Waits.chainFrom(running.thread, slow)) {
      if (Stacks.isInExit(awaited)) {
        return "waits for the thread " + awaited.getName() + ", which called System.exit";
      }
      if (awaited.equals(running.thread)) {
        waitingForThemselves.add(running);
      }
      if (awaited.equals(running.thread) || runner.isBlocking(awaited)) {
        return "waits for the thread " + awaited.getName() + ", which waits for this shutdown";
      }
    }
    return null;
  }
}
