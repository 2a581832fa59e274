package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.ExitHook;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Watchdog;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.ModuleHooks;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.run.StepOwner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The life of one kernel. Its state changes only in this file and under this object's monitor,
 * which is never held while users' code runs.
 *
 * <pre>
 * NEW --boot--&gt; BOOTING --ok--&gt; UP
 *  |               |            |     close(), the JVM's exit, or a boot that fails
 *  +---------------+------------+--&gt; CLOSING --close() has ended--&gt; CLOSED
 * </pre>
 *
 * <p>The thread that runs the boot, or later a change of modules, is the kernel's <em>owner</em>
 * for that time. There is at most one. These are all the waits:
 *
 * <ul>
 *   <li>A second boot, a change of modules and {@code close()} wait for the owner, in {@link
 *       OwnerWaits}. Once the kernel is CLOSING, the owner starts no further call, and runs the
 *       steps itself before it lets go.
 *   <li>The shutdown waits for requests that use modules, in {@link ModuleHooks#beginShutdown}.
 *   <li>The owner and {@code close()} wait for the steps, in {@link StepRunner}.
 *   <li>The step of a value waits for its constructor, in {@code StepStack}.
 * </ul>
 */
public final class Lifecycle implements AutoCloseable, StepOwner {
  private enum Phase {
    NEW,
    BOOTING,
    UP,
    CLOSING,
    CLOSED
  }

  /** Knows which thread is in which initcall. */
  final Watchdog calls = new Watchdog();

  private final RunState state;
  private final boolean closesAtExit;
  private final @Nullable Duration stopTimeout;
  private final List<Runnable> releases = new ArrayList<>();

  private volatile Phase phase = Phase.NEW;
  private volatile @Nullable Thread owner;

  // The phase does not tell these, since close() can come before, during or after a boot.
  private boolean bootHasBegun;
  private boolean bootIsRunning;
  private boolean closeWasCalled;

  /**
   * A private kernel may be used inside the program's own shutdown hook, and then runs as usual.
   */
  private boolean ownerCameDuringExit;

  // These are made when they are first needed.
  private volatile @Nullable StepRunner runner;
  private volatile @Nullable ExitHook hook;
  private @Nullable ContainerWatch containerWatch;

  /**
   * Starts in the phase {@code NEW}.
   *
   * @param closesAtExit whether the JVM's exit closes this kernel
   * @param stopTimeout how long one step may take, or null for no limit
   */
  public Lifecycle(RunState state, boolean closesAtExit, @Nullable Duration stopTimeout) {
    this.state = state;
    this.closesAtExit = closesAtExit;
    this.stopTimeout = stopTimeout;
    state.setStepOwner(this);
  }

  /**
   * Returns true if the caller has become the owner, and must boot and then {@link #release}.
   * Otherwise it returns when another thread's boot has ended.
   */
  public boolean beginBoot() {
    makeHook();
    synchronized (this) {
      if (CallScope.isInsideCall(state) && (bootIsRunning || phase == Phase.UP)) {
        throw new IllegalStateException(RunMessage.BOOT_INSIDE_CALL.format());
      }
      if (!bootHasBegun) {
        if (phase != Phase.NEW) {
          throw new IllegalStateException(RunMessage.CLOSED.format());
        }
        bootHasBegun = true;
        bootIsRunning = true;
        phase = Phase.BOOTING;
        becomeOwner();
        return true;
      }
      if (!bootIsRunning) {
        return false;
      }
    }
    OwnerWaits.awaitBoot(this);
    return false;
  }

  /**
   * Waits to become the owner, for a change of modules. {@link #release} must follow. Returns false
   * if the kernel is not UP.
   */
  public boolean beginChange() {
    if (CallScope.isInsideCall(state)) {
      throw new IllegalStateException(RunMessage.MODULE_INSIDE_CALL.format());
    }
    return OwnerWaits.awaitOwnership(this);
  }

  /** Ends the caller's ownership. First it runs all steps, if the boot failed or a close waits. */
  public void release(boolean bootFailed) {
    synchronized (this) {
      if (phase == Phase.BOOTING || phase == Phase.UP) {
        phase = bootFailed ? Phase.CLOSING : Phase.UP;
      }
    }
    calls.stopWatching();
    try {
      if (isClosing()) {
        runAllSteps(/* mayReturnEarly= */ false);
      }
    } finally {
      boolean mustFinishClose;
      synchronized (this) {
        owner = null;
        bootIsRunning = false;
        mustFinishClose = closeWasCalled;
        updateHook();
        notifyAll();
      }
      if (mustFinishClose) {
        close();
      }
    }
  }

  /** Returns whether a call may start. If so, {@link #endCall} must follow on the same thread. */
  public synchronized boolean beginCall(String name) {
    if (stopIfJvmIsExiting() || phase == Phase.CLOSING || phase == Phase.CLOSED) {
      return false;
    }
    calls.begin(name);
    return true;
  }

  /** Ends a call, which has added its steps by now. */
  public void endCall() {
    calls.end();
  }

  @Override
  public boolean prepareForSteps() {
    makeHook();
    runner();
    synchronized (this) {
      updateHook();
      return hook == null || hook.isInstalled();
    }
  }

  /**
   * Runs the steps of one module. Only the owner calls this. Their look-ups see {@code visible}.
   */
  public void stop(Image module, LinkMap visible) {
    state.steps().stopModule(module, visible);
    runner().runDueSteps(/* mayReturnEarly= */ false);
  }

  @Override
  public void close() {
    synchronized (this) {
      closeWasCalled = true;
      stopIfJvmIsExiting();
      beginClosing();
      if (CallScope.isInsideCall(state) || Thread.currentThread().equals(owner)) {
        return; // The owner or the step's worker finishes the close when the caller has returned.
      }
    }
    String waiter = owner == null ? null : OwnerWaits.awaitRelease(this);
    if (waiter == null) {
      waiter = runAllSteps(mayCloseReturnEarly());
    }
    if (waiter == null) {
      finishClose();
      return;
    }
    Log.warning(RunMessage.CLOSE_AWAITED.format(waiter, Thread.currentThread().getName()));
    Thread successor = new Thread(this::close, "initcall-close");
    successor.setDaemon(false);
    successor.start();
  }

  /** Adds an action that frees a resource after the last step. The actions run in reverse order. */
  public synchronized void onClosed(Runnable release) {
    releases.add(release);
  }

  public boolean isClosing() {
    return phase == Phase.CLOSING || phase == Phase.CLOSED;
  }

  /** Returns whether a boot has ended, and {@code close()} has been called. */
  public synchronized boolean hasShutDownAfterBoot() {
    return bootHasBegun && !bootIsRunning && closeWasCalled;
  }

  /** Returns whether no step can still need the jars: none was left behind, and the JVM stays. */
  private boolean mayCloseJars() {
    return (runner == null || !runner.hasStepsLeftBehind())
        && !(closesAtExit && ExitHook.jvmIsExiting());
  }

  boolean isClosed() {
    return phase == Phase.CLOSED;
  }

  synchronized boolean isBootRunning() {
    return bootIsRunning;
  }

  boolean hasOwner() {
    return owner != null;
  }

  boolean acceptsChanges() {
    return phase == Phase.UP && !(closesAtExit && ExitHook.jvmIsExiting());
  }

  synchronized boolean tryToOwn() {
    if (owner != null || !acceptsChanges()) {
      return false;
    }
    becomeOwner();
    return true;
  }

  /** Lets the owner start no further call if the JVM has begun to exit. Returns whether it has. */
  synchronized boolean stopIfJvmIsExiting() {
    if (owner == null || ownerCameDuringExit || !ExitHook.jvmIsExiting()) {
      return false;
    }
    beginClosing();
    if (bootIsRunning) {
      runner().noteBootCutShort(/* withInitcallRunning= */ false);
    }
    return true;
  }

  /**
   * Returns whether close() may leave the rest to another thread. While the JVM exits, it may do so
   * only if our hook keeps the JVM from halting, and the caller is not that hook.
   */
  boolean mayCloseReturnEarly() {
    return !ExitHook.jvmIsExiting()
        || (closesAtExit && !(Thread.currentThread() instanceof ExitHook));
  }

  /** Returns the threads that the owner cannot finish without, and what each is doing. */
  Map<Thread, String> busyThreads() {
    Map<Thread, String> busy = calls.running();
    if (runner != null) {
      busy.putAll(runner.busyThreads());
    }
    Thread known = owner;
    if (known != null) {
      busy.putIfAbsent(known, "a listener");
    }
    return busy;
  }

  synchronized StepRunner runner() {
    if (runner == null) {
      runner = new StepRunner(state, stopTimeout);
      ShutdownClasses.loadForSteps();
    }
    return runner;
  }

  private @Nullable String runAllSteps(boolean mayReturnEarly) {
    ModuleHooks modules = state.modules;
    if (modules != null) {
      modules.beginShutdown();
    }
    state.steps().stopAll();
    return runner().runDueSteps(mayReturnEarly);
  }

  private void finishClose() {
    List<Runnable> due = new ArrayList<>();
    synchronized (this) {
      if (owner == null && mayCloseJars()) {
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

  private void becomeOwner() {
    owner = Thread.currentThread();
    ownerCameDuringExit = !closesAtExit && ExitHook.jvmIsExiting();
    updateHook();
  }

  private void makeHook() {
    if (!closesAtExit || hook != null || phase != Phase.NEW) {
      return;
    }
    // Making a watch calls the container's class loader and logger, so no lock may be held.
    ClassLoader loader = state.host().loader();
    ContainerWatch watch =
        loader.equals(ClassLoader.getSystemClassLoader()) ? null : ContainerWatch.of(this, loader);
    synchronized (this) {
      if (hook == null) {
        hook = new ExitHook(this);
        containerWatch = watch;
      }
    }
  }

  /**
   * Keeps the shutdown hook and the container watch active for as long as a call may be running or
   * a step may have to run.
   */
  private void updateHook() {
    if (hook != null) {
      boolean wanted =
          owner != null || (runner != null && !(state.steps().hasStopped() && runner.isIdle()));
      hook.setInstalled(wanted);
      if (containerWatch != null) {
        containerWatch.setWatching(wanted);
      }
    }
  }
}
