package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.jvm.VirtualJoins;
import dev.initcall.internal.jvm.Waits;
import dev.initcall.internal.jvm.Watchdog;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Watches the running step: warns if it is slow, and leaves it behind if it cannot end. */
final class StepWatch implements Runnable {
  private final StepStack shutdown;
  private final @Nullable Duration stopTimeout;
  private final Set<Step> waitingForThemselves = new HashSet<>();
  private @Nullable Step watched;
  private int warnings;
  private boolean seemedStuck;

  StepWatch(StepStack shutdown, @Nullable Duration stopTimeout) {
    this.shutdown = shutdown;
    this.stopTimeout = stopTimeout;
  }

  @Override
  public void run() {
    try (Poller poller = new Poller(shutdown)) {
      while (shutdown.isWatchedBy(this)) {
        Step step = shutdown.current();
        if (step != null && step.equals(watched)) {
          inspect(step);
        } else {
          watched = step;
          warnings = 0;
          seemedStuck = false;
        }
        poller.pause();
      }
    }
    // A step that waits for its own thread blocks the caller of close(), so it is interrupted.
    for (Step step : waitingForThemselves) {
      shutdown.wake(step);
    }
  }

  private void inspect(Step step) {
    long nanos = step.nanosRunning();
    if (stopTimeout != null && Duration.ofNanos(nanos).compareTo(stopTimeout) >= 0) {
      shutdown.leaveBehind(step, "has run for longer than the stop timeout");
      return;
    }
    boolean slow = nanos >= Watchdog.PATIENCE_NANOS;
    if (slow && stopTimeout == null && shutdown.mayAwaitInterruptedBoot(step)) {
      shutdown.leaveBehind(step, "may be waiting for the interrupted boot");
      return;
    }
    // Threads move on while their waits are read, so only a second look is proof.
    String stuck = whyStuck(step, slow);
    if (stuck != null && seemedStuck) {
      shutdown.leaveBehind(step, stuck);
    } else if (nanos / Watchdog.PATIENCE_NANOS > warnings) {
      warnings++;
      Log.stillRunning(step.toString(), step.thread(), nanos);
    }
    seemedStuck = stuck != null;
  }

  /** A wait with a time limit ends by itself, so it counts only once the step is slow. */
  private @Nullable String whyStuck(Step step, boolean slow) {
    if (Stacks.isInExit(step.thread())) {
      return "called System.exit";
    }
    if (slow && VirtualJoins.mayJoinExitingThread(step.thread())) {
      return "joins a virtual thread, and one of those called System.exit";
    }
    for (Thread awaited : Waits.chainFrom(step.thread(), slow)) {
      if (Stacks.isInExit(awaited)) {
        return "waits for the thread " + awaited.getName() + ", which called System.exit";
      }
      if (awaited.equals(step.thread())) {
        waitingForThemselves.add(step);
      }
      if (awaited.equals(step.thread()) || shutdown.isCaptive(awaited)) {
        return "waits for the thread " + awaited.getName() + ", which waits for this shutdown";
      }
    }
    return null;
  }
}
