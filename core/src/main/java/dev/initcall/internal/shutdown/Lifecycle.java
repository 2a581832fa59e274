package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.ExitHook;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.jvm.Waits;
import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.RunState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The life of one kernel. Its phase changes only in this file and under this object's monitor,
 * which is never held while users' code runs. {@link StepStack} keeps track of the steps, and runs
 * those that it is asked to.
 *
 * <pre>
 * NEW --boot--> BOOTING --ok--> UP
 *  |               |            |     close(), the JVM's exit, or a boot that fails
 *  +---------------+------------+--> CLOSING --close() has ended--> CLOSED
 * </pre>
 *
 * <p>The boot, and then each change of modules, is a <em>turn</em>, and one thread has the turn at
 * a time. A close that arrives during a turn starts no step: the turn starts no further call, and
 * its thread shuts the kernel down when it ends the turn.
 */
public final class Lifecycle implements AutoCloseable {
  private enum Phase {
    NEW,
    BOOTING,
    UP,
    CLOSING,
    CLOSED
  }

  private final RunState state;
  private final boolean wantsHook;
  private final @Nullable Duration stopTimeout;
  private final Watchdog calls = new Watchdog();
  private final List<Runnable> releases = new ArrayList<>();

  private volatile Phase phase = Phase.NEW;
  private volatile @Nullable Thread turn;
  private volatile @Nullable StepStack steps;
  private @Nullable ExitHook hook;
  private @Nullable ContainerWatch containerWatch;
  private boolean bootBegan;
  private boolean turnIsBoot;
  private boolean turnBeganInExit;
  private boolean closeAsked;

  /**
   * Starts in the phase {@code NEW}.
   *
   * @param wantsHook whether the JVM's exit closes this kernel
   * @param stopTimeout how long one step may take, or null for no limit
   */
  public Lifecycle(RunState state, boolean wantsHook, @Nullable Duration stopTimeout) {
    this.state = state;
    this.wantsHook = wantsHook;
    this.stopTimeout = stopTimeout;
  }

  /** Returns true if the caller must boot, and then end its turn; else waits for the boot's end. */
  public boolean beginBoot() {
    // Making a watch calls the host's class loader and logger, so no lock may be held.
    ClassLoader loader = state.host().loader();
    ContainerWatch watch =
        wantsHook && phase == Phase.NEW && !loader.equals(ClassLoader.getSystemClassLoader())
            ? ContainerWatch.of(this, loader)
            : null;
    synchronized (this) {
      if (CallScope.isInside(state) && (turnIsBoot || phase == Phase.UP)) {
        throw new IllegalStateException(RunMessage.BOOT_INSIDE_CALL.format());
      }
      if (!bootBegan) {
        if (phase != Phase.NEW) {
          throw new IllegalStateException(RunMessage.CLOSED.format());
        }
        hook = wantsHook ? new ExitHook(this) : null;
        containerWatch = watch;
        bootBegan = true;
        turnIsBoot = true;
        phase = Phase.BOOTING;
        takeTurn();
        return true;
      }
      if (!turnIsBoot) {
        return false;
      }
    }
    awaitBoot();
    return false;
  }

  /**
   * Waits for the turn to change modules, which the caller must end. False if the kernel is not up.
   */
  public boolean beginChange() {
    if (CallScope.isInside(state)) {
      throw new IllegalStateException(RunMessage.MODULE_INSIDE_CALL.format());
    }
    try (Poller poller = new Poller(this)) {
      while (true) {
        synchronized (this) {
          if (phase != Phase.UP || (wantsHook && ExitHook.jvmIsExiting())) {
            return false;
          }
          if (turn == null) {
            takeTurn();
            return true;
          }
        }
        if (poller.waitingForMe(busyThreads()) != null) {
          throw new IllegalStateException(RunMessage.MODULE_INSIDE_CALL.format());
        }
        poller.pause();
      }
    }
  }

  /** Ends the caller's turn, after shutting down if that was asked for or {@code fatal} is true. */
  public void endTurn(boolean fatal) {
    synchronized (this) {
      if (phase == Phase.BOOTING || phase == Phase.UP) {
        phase = fatal ? Phase.CLOSING : Phase.UP;
      }
    }
    calls.rest();
    try {
      if (isClosing() && steps != null) {
        steps.runAll(false);
      }
    } finally {
      boolean mustFinish;
      synchronized (this) {
        turn = null;
        turnIsBoot = false;
        mustFinish = closeAsked;
        updateHook();
        notifyAll();
      }
      if (mustFinish) {
        close();
      }
    }
  }

  /** Returns whether a call may start. If so, {@link #endCall} must follow on the same thread. */
  public synchronized boolean beginCall(String name) {
    if (noticeExit() || phase == Phase.CLOSING || phase == Phase.CLOSED) {
      return false;
    }
    calls.begin(name);
    return true;
  }

  /** Ends a call, which has pushed its steps by now. */
  public void endCall() {
    calls.end();
  }

  public boolean isClosing() {
    return phase == Phase.CLOSING || phase == Phase.CLOSED;
  }

  /** Returns whether a boot has happened, and a close has been asked for since. */
  public synchronized boolean hasShutDownAfterBoot() {
    return bootBegan && !turnIsBoot && closeAsked;
  }

  /** Returns the stack of steps, which is made for the first of them. */
  public synchronized StepStack steps() {
    StepStack known = steps;
    if (known == null) {
      known = new StepStack(state, stopTimeout);
      steps = known;
    }
    return known;
  }

  /** Runs the steps of one module during the caller's turn. Its exit calls see {@code visible}. */
  public void stop(Image module, LinkMap visible) {
    if (steps != null) {
      steps.runStepsOf(module, visible);
    }
  }

  /** Returns whether no step can still need the jars: none was left behind, and the JVM stays. */
  public boolean mayCloseJars() {
    return (steps == null || !steps.hasStragglers()) && !(wantsHook && ExitHook.jvmIsExiting());
  }

  /** Adds something to let go of after the last step. Later ones go first. */
  public synchronized void onClosed(Runnable release) {
    releases.add(release);
  }

  @Override
  public void close() {
    synchronized (this) {
      closeAsked = true;
      noticeExit();
      beginClosing();
      if (CallScope.isInside(state) || Thread.currentThread().equals(turn)) {
        return; // Whatever runs the caller finishes the job when the caller has returned.
      }
    }
    String waiter = turn == null ? null : awaitTurn();
    if (waiter == null && steps != null) {
      waiter = steps.runAll(mayReturnEarly());
    }
    if (waiter != null) {
      Log.warning(RunMessage.CLOSE_AWAITED.format(waiter, Thread.currentThread().getName()));
      Thread successor = new Thread(this::close, "initcall-close");
      successor.setDaemon(false);
      successor.start();
      return;
    }
    finish();
  }

  /**
   * Returns whether close() may leave the rest to another thread. While the JVM exits, it may do so
   * only if our hook keeps the JVM from halting, and the caller is not that hook.
   */
  private boolean mayReturnEarly() {
    return !ExitHook.jvmIsExiting() || (wantsHook && !(Thread.currentThread() instanceof ExitHook));
  }

  private void finish() {
    List<Runnable> due = new ArrayList<>();
    synchronized (this) {
      if (turn == null && mayCloseJars()) {
        due.addAll(releases);
        releases.clear();
      }
      phase = Phase.CLOSED;
      updateHook();
    }
    for (int i = due.size() - 1; i >= 0; i--) {
      due.get(i).run();
    }
  }

  private void beginClosing() {
    phase = phase == Phase.CLOSED ? Phase.CLOSED : Phase.CLOSING;
  }

  private void takeTurn() {
    turn = Thread.currentThread();
    // A kernel without a hook may be used inside the program's own hook.
    turnBeganInExit = !wantsHook && ExitHook.jvmIsExiting();
    updateHook();
  }

  /** The hook and the watch are there while a call may be running or a step is pending. */
  private void updateHook() {
    if (hook != null) {
      boolean wanted = turn != null || (steps != null && !steps.isEmpty());
      hook.setInstalled(wanted);
      if (containerWatch != null) {
        containerWatch.setWatching(wanted);
      }
    }
  }

  /** Stops a turn that the JVM's exit has interrupted. Returns whether there is such a turn. */
  private synchronized boolean noticeExit() {
    if (turn == null || turnBeganInExit || !ExitHook.jvmIsExiting()) {
      return false;
    }
    beginClosing();
    if (turnIsBoot) {
      steps().noteInterruptedBoot(false);
    }
    return true;
  }

  /**
   * Waits until steps may run. Returns the call that waits for this thread instead, if one does.
   */
  private @Nullable String awaitTurn() {
    try (Poller poller = new Poller(this)) {
      while (turn != null) {
        if (!noticeExit()) {
          poller.renewPatience();
        } else if (hasNoCallToAwait(poller.isOutOfPatience())) {
          break;
        }
        String waiter = mayReturnEarly() ? poller.waitingForMe(busyThreads()) : null;
        if (waiter != null) {
          return waiter;
        }
        poller.pause();
      }
    }
    return null;
  }

  /** While the JVM exits, a close waits only for running calls, and only for those that can end. */
  private boolean hasNoCallToAwait(boolean outOfPatience) {
    Map<Thread, String> running = calls.running();
    for (Thread thread : running.keySet()) {
      if (!outOfPatience && !Waits.isHeldByExit(thread, false)) {
        return false;
      }
    }
    for (Map.Entry<Thread, String> call : running.entrySet()) {
      steps().noteInterruptedBoot(true);
      if (calls.abandon(call.getKey()) && !Stacks.isInExit(call.getKey())) {
        Log.failure(
            RunMessage.LEFT_BEHIND.format(call.getValue(), "is still running as the JVM exits"),
            null);
      }
    }
    return true;
  }

  private void awaitBoot() {
    List<String> initialising = Stacks.classesBeingInitialised();
    long progress = calls.progress();
    try (Poller poller = new Poller(this)) {
      while (isBooting()) {
        if (poller.waitingForMe(busyThreads()) != null) {
          throw new IllegalStateException(RunMessage.BOOT_INSIDE_CALL.format());
        }
        if (phase == Phase.CLOSED) {
          throw new IllegalStateException(RunMessage.CLOSED.format());
        }
        if (progress != calls.progress()) {
          progress = calls.progress();
          poller.renewPatience();
        } else if (!initialising.isEmpty() && poller.isOutOfPatience()) {
          long seconds = TimeUnit.NANOSECONDS.toSeconds(Watchdog.PATIENCE_NANOS);
          throw new IllegalStateException(
              RunMessage.BOOT_INSIDE_INITIALISER.format(initialising.get(0), seconds));
        }
        poller.pause();
      }
    }
  }

  private synchronized boolean isBooting() {
    return turnIsBoot;
  }

  /** Returns the threads that the turn cannot end without, and what each is doing. */
  private Map<Thread, String> busyThreads() {
    Map<Thread, String> busy = calls.running();
    if (steps != null) {
      busy.putAll(steps.running());
    }
    Thread holder = turn;
    if (holder != null) {
      busy.putIfAbsent(holder, "a listener");
    }
    return busy;
  }
}
