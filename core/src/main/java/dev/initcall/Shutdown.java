package dev.initcall;

import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The stack of what must be undone. Each step is taken off before it runs, so it runs once. */
final class Shutdown {
  private final Deque<Step> steps = new ArrayDeque<>();
  private final Set<AutoCloseable> resources = Collections.newSetFromMap(new IdentityHashMap<>());
  private final @Nullable ExitHook hook;

  /** Held while steps run. The hook never takes it: its holder may be stuck in System.exit. */
  private final Object turn = new Object();

  private @Nullable Step inProgress;
  private boolean hookHasTakenOver;

  Shutdown(Lifecycle lifecycle, boolean withHook) {
    hook = withHook ? ExitHook.install(this, lifecycle) : null;
  }

  synchronized void addExitCall(Image owner, Entry exit, ClassLoader loader) {
    steps.push(new Step(owner, exit, null, loader));
  }

  /** An object that several initcalls export is closed with the first of them. */
  synchronized void addClose(
      Image owner, Entry initcall, AutoCloseable resource, ClassLoader loader) {
    if (resources.add(resource)) {
      steps.push(new Step(owner, initcall, resource, loader));
    }
  }

  void runAll() {
    runStepsOf(null);
    if (hook != null) {
      hook.retire();
    }
  }

  /** Runs the steps of one module, or with null, all. */
  void runStepsOf(@Nullable Image owner) {
    if (hook != null && ExitHook.jvmIsExiting()) {
      return;
    }
    synchronized (turn) {
      for (Step step = next(owner); step != null; step = next(owner)) {
        step.run();
      }
    }
  }

  /** Leaves the remaining steps to the hook, and gives the one that another thread is in. */
  synchronized @Nullable Step takeOver() {
    hookHasTakenOver = true;
    return inProgress;
  }

  synchronized @Nullable Step nextForHook() {
    return steps.poll();
  }

  private synchronized @Nullable Step next(@Nullable Image owner) {
    if (hookHasTakenOver) {
      return null;
    }
    inProgress = null;
    for (Iterator<Step> all = steps.iterator(); all.hasNext() && inProgress == null; ) {
      Step step = all.next();
      if (owner == null || step.owner.equals(owner)) {
        all.remove();
        resources.remove(step.resource);
        step.thread = Thread.currentThread();
        inProgress = step;
      }
    }
    return inProgress;
  }

  /** One exit call, or the closing of one object. */
  static final class Step implements Runnable {
    private final Image owner;
    private final Entry entry;
    private final @Nullable AutoCloseable resource;
    private final ClassLoader loader;
    volatile @Nullable Thread thread;
    volatile boolean done;

    private Step(Image owner, Entry entry, @Nullable AutoCloseable resource, ClassLoader loader) {
      this.owner = owner;
      this.entry = entry;
      this.resource = resource;
      this.loader = loader;
    }

    @Override
    public void run() {
      ClassLoader callers = Thread.currentThread().getContextClassLoader();
      Boot.setContextLoader(loader);
      try {
        if (resource != null) {
          resource.close();
        } else if (entry.row().call(null, new Object[0]) instanceof Integer code && code != 0) {
          Log.failure(this + " failed: returned " + code, null);
        }
      } catch (Throwable e) {
        Log.failure(this + " failed: " + Log.describe(e), e);
      } finally {
        done = true;
        Boot.setContextLoader(callers);
      }
    }

    @Override
    public String toString() {
      return (resource != null ? "closing " : "exit call ") + entry.name();
    }
  }
}
