package dev.initcall.internal.shutdown;

import dev.initcall.internal.jvm.ExitHook;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.jvm.VirtualJoins;
import dev.initcall.internal.jvm.Waits;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.message.LoadFailure;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.RunState;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The stack of what must be undone. Steps that fall due are run one at a time, by one thread: the
 * driver. That is the thread that asked, unless there is a stop timeout or the JVM is exiting. When
 * a step is left behind, a new thread drives the rest.
 */
public final class StepStack implements Runnable {
  private final RunState state;
  private final @Nullable Duration stopTimeout;
  private final Deque<Step> stack = new ArrayDeque<>();
  private final Deque<Step> due = new ArrayDeque<>();
  private final Set<AutoCloseable> resources = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Step> stragglers = new HashSet<>();

  /** The threads that wait for the due steps, and cannot return before those have ended. */
  private final Set<Thread> captives = new HashSet<>();

  private @Nullable Thread driver;
  private @Nullable StepWatch watch;
  private @Nullable Step current;
  private volatile boolean bootInterrupted;
  private volatile boolean callAbandoned;

  StepStack(RunState state, @Nullable Duration stopTimeout) {
    this.state = state;
    this.stopTimeout = stopTimeout;
    if (StepStack.class.getClassLoader() instanceof URLClassLoader) {
      loadClassesForExit();
    }
  }

  /**
   * A host may close the loader of initcall's jar before the JVM exits. Tomcat's then refuses even
   * the JDK's classes.
   */
  @SuppressWarnings("UnusedVariable") // Naming a class is what loads it.
  private static void loadClassesForExit() {
    Class<?>[] needed = {
      Poller.class,
      StepWatch.class,
      Waits.class,
      Stacks.class,
      VirtualJoins.class,
      Log.class,
      RunMessage.class,
      LoadFailure.class,
      Map.Entry.class,
      Iterator.class,
      Thread.State.class,
      StackTraceElement.class,
      LinkageError.class
    };
  }

  public synchronized void pushExitCall(Image owner, Entry exitCall) {
    stack.push(new Step(owner, exitCall, null));
  }

  /** An object that several initcalls export is closed with the first of them. */
  public synchronized void pushClose(Image owner, Entry initcall, AutoCloseable resource) {
    if (resources.add(resource)) {
      stack.push(new Step(owner, initcall, resource));
    }
  }

  /**
   * Runs every step, or waits while another thread does.
   *
   * @param mayReturnEarly whether to return if a step turns out to wait for the calling thread
   * @return the name of that step, or null when all have ended
   */
  @Nullable String runAll(boolean mayReturnEarly) {
    synchronized (this) {
      due.addAll(stack);
      stack.clear();
    }
    return runDue(mayReturnEarly);
  }

  void runStepsOf(Image module, LinkMap visible) {
    synchronized (this) {
      for (Iterator<Step> steps = stack.iterator(); steps.hasNext(); ) {
        Step step = steps.next();
        if (step.owner.equals(module)) {
          steps.remove();
          step.visible = visible;
          due.add(step);
        }
      }
    }
    runDue(false);
  }

  /**
   * Notes that the JVM's exit has cut a boot short, and whether one of its calls is still running.
   */
  synchronized void noteInterruptedBoot(boolean withCallRunning) {
    bootInterrupted = true;
    callAbandoned |= withCallRunning;
  }

  /**
   * Returns whether a slow step may be waiting for something that an interrupted boot will never
   * do. A call that is still running may hold a class's initialiser, and a wait for that looks like
   * work.
   */
  boolean mayAwaitInterruptedBoot(Step step) {
    return callAbandoned || (bootInterrupted && !Waits.isMoving(step.thread()));
  }

  synchronized boolean isEmpty() {
    return stack.isEmpty() && due.isEmpty() && driver == null;
  }

  /** Returns whether a step that was left behind is still running. */
  synchronized boolean hasStragglers() {
    return !stragglers.isEmpty();
  }

  synchronized @Nullable Step current() {
    return current;
  }

  /** Returns the driver with the name of its step, or nothing. */
  synchronized Map<Thread, String> running() {
    return current == null || driver == null ? Map.of() : Map.of(driver, current.toString());
  }

  synchronized boolean isCaptive(Thread thread) {
    return captives.contains(thread);
  }

  synchronized boolean isWatchedBy(StepWatch asker) {
    return asker.equals(watch);
  }

  /** Goes on without a step, unless it has ended meanwhile. */
  void leaveBehind(Step step, String reason) {
    synchronized (this) {
      if (!step.equals(current)) {
        return;
      }
      stragglers.add(step);
      current = null;
      driver = Thread.currentThread(); // Nothing may start before the step has been named.
    }
    Log.failure(RunMessage.LEFT_BEHIND.format(step, reason), null);
    startDriver();
  }

  /** Interrupts a step that was left behind, if it is still running. */
  synchronized void wake(Step step) {
    if (stragglers.contains(step)) {
      step.wake();
    }
  }

  private @Nullable String runDue(boolean mayReturnEarly) {
    Thread caller = Thread.currentThread();
    try (Poller poller = new Poller(this)) {
      if (becomeDriver(caller, mayReturnEarly, needsOwnThread(caller))) {
        run();
      }
      while (isDriven()) {
        poller.pause();
        String waiter = mayReturnEarly ? poller.waitingForMe(running()) : null;
        if (waiter != null) {
          return waiter;
        }
      }
      return null;
    } finally {
      synchronized (this) {
        captives.remove(caller);
      }
    }
  }

  /**
   * Returns whether the steps must run on a new thread. With a timeout, the caller has to return
   * even if a step does not. While the JVM exits, a step that calls exit would block its hook for
   * ever. Another program's hook that holds a monitor runs the steps itself, as one may need it.
   */
  private boolean needsOwnThread(Thread caller) {
    return stopTimeout != null
        || (ExitHook.jvmIsExiting()
            && (caller instanceof ExitHook || !Stacks.holdsAMonitor(caller)));
  }

  /** Starts the due steps if nobody drives them. Returns whether the caller must be the driver. */
  private synchronized boolean becomeDriver(
      Thread caller, boolean mayReturnEarly, boolean onOwnThread) {
    if (!mayReturnEarly) {
      captives.add(caller);
    }
    if (driver != null || due.isEmpty()) {
      return false;
    }
    watch = new StepWatch(this, stopTimeout);
    startDaemon(watch, "initcall-step-watch");
    if (onOwnThread) {
      startDriver();
      return false;
    }
    driver = caller;
    return true;
  }

  private synchronized boolean isDriven() {
    return driver != null;
  }

  private synchronized void startDriver() {
    driver = startDaemon(this, "initcall-shutdown-step");
  }

  /**
   * Drives. Each step starts with a clear interrupt flag; the driver gets its own back at the end.
   */
  @Override
  @SuppressWarnings("CatchAndPrintStackTrace")
  public void run() {
    boolean interrupted = Thread.interrupted();
    Step step = next(null);
    while (step != null) {
      try {
        step.run(state);
      } catch (LinkageError e) {
        e.printStackTrace(); // Not even the step's failure could be logged, but the rest must run.
      }
      Step ended = step;
      step = next(ended);
      interrupted |= Thread.interrupted() && !ended.wasWoken();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized @Nullable Step next(@Nullable Step ended) {
    if (ended != null) {
      resources.remove(ended.resource);
      if (stragglers.remove(ended)) {
        return null;
      }
    }
    current = due.poll();
    if (current == null) {
      driver = null;
      watch = null;
      notifyAll();
    } else {
      current.begin();
    }
    return current;
  }

  private static Thread startDaemon(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    // Each step sets its own. Tomcat would report a thread that is about to end as a leak.
    thread.setContextClassLoader(null);
    thread.start();
    return thread;
  }
}
