package dev.initcall.internal.run;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.message.RunMessage;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one stack of all that a kernel must undo. It decides which step is next, and runs none.
 *
 * <pre>
 * a step:    PENDING --{@link #stopAll} or {@link #stopModule}--&gt; DUE --{@link #next}--&gt; taken off
 * the stack: OPEN --stopAll--&gt; STOPPING --no step is left--&gt; STOPPED
 * </pre>
 *
 * <p>Values may still be made while the stack is STOPPING, and their steps fall due at once. An
 * initcall that ends after the stack has STOPPED still adds its steps, and the next {@link
 * #stopAll} runs them. A value gets its step before its constructor runs, so that nothing which it
 * imports can be closed in between. That is the only wait here: such a step waits for the
 * constructor, for 10 s at most.
 *
 * <p>This object's monitor guards all state, and is never held while users' code runs.
 */
public final class StepStack {
  private enum State {
    OPEN,
    STOPPING,
    STOPPED
  }

  private final StepOwner owner;
  private final Set<Step> pending = new LinkedHashSet<>();
  private final IdentityHashMap<Object, Resource> resources = new IdentityHashMap<>();
  private State state = State.OPEN;

  // The module that is being stopped, and what the look-ups of its steps see.
  private @Nullable Image stoppingModule;
  private @Nullable LinkMap visibleToModule;

  /** The due steps in order, or null if something has changed since they were sorted. */
  private @Nullable Deque<Step> order;

  StepStack(StepOwner owner) {
    this.owner = owner;
  }

  /** Adds the closing of what an initcall has constructed or returned. */
  public void addClose(Entry initcall, Instance instance, AutoCloseable object) {
    owner.prepareForSteps();
    synchronized (this) {
      Step step =
          new Step(Step.Kind.CLOSE_INITCALL, initcall, instance.node(), List.of(instance.node()));
      step.initcall = step.node;
      attach(step, instance, object);
      add(step);
    }
  }

  /**
   * Adds an exit call, which ends the given entries of its class.
   *
   * @param initcall the first initcall of the class that has ended OK, or null if the class has
   *     none
   */
  public void addExitCall(
      Entry exitCall, Instance own, @Nullable Instance initcall, List<Instance> ofItsClass) {
    owner.prepareForSteps();
    synchronized (this) {
      List<UseNode> stops = new ArrayList<>();
      for (Instance instance : ofItsClass) {
        stops.add(instance.node());
      }
      Step step = new Step(Step.Kind.EXIT_CALL, exitCall, own.node(), stops);
      if (initcall != null) {
        step.initcall = initcall.node();
        own.node().uses.add(initcall.node());
      }
      add(step);
    }
  }

  /**
   * Adds the step for a value that the calling thread is about to construct. {@link #endMaking}
   * must follow. Returns null if it is too late for the value: the steps have all run, or something
   * that it uses has been closed.
   */
  @Nullable Step beginMaking(Entry entry, Instance instance) {
    if (!owner.prepareForSteps()) {
      return null;
    }
    synchronized (this) {
      if (state == State.STOPPED
          || (entry.module() != null && ModuleValues.of(entry.contextLoader()).hasStopped)
          || comesTooLate(entry, instance)) {
        return null;
      }
      Step step = new Step(Step.Kind.CLOSE_VALUE, entry, instance.node(), List.of(instance.node()));
      step.maker = Thread.currentThread();
      add(step);
      return step;
    }
  }

  /**
   * Gives a step its value, or drops the step if the constructor failed. Returns false if the
   * shutdown has gone on without the value, which the caller must then close.
   */
  synchronized boolean endMaking(Step step, Instance instance, @Nullable AutoCloseable object) {
    boolean isAwaited = step.maker != null;
    step.maker = null;
    if (object == null) {
      pending.remove(step);
      order = null;
    } else if (isAwaited) {
      attach(step, instance, object);
    }
    notifyAll();
    return isAwaited;
  }

  /**
   * Records that an entry only passes an object on. It then uses the entry that owns the object.
   */
  public synchronized void noteBorrowed(Instance instance, AutoCloseable object) {
    Resource resource = resources.get(object);
    instance.resource = resource;
    if (resource != null && instance.node().uses.add(resource.owner)) {
      order = null;
    }
  }

  /** Records that one entry uses another, and so must stop first. */
  public synchronized void addUse(Instance user, Instance used) {
    if (user.node().uses.add(used.node())) {
      order = null;
    }
  }

  /** Returns whether the entry is being stopped, and the instance uses something that is closed. */
  synchronized boolean comesTooLate(Entry entry, Instance instance) {
    if (isDue(entry)) {
      for (UseNode used : instance.node().collectSelfAndUsed(new HashSet<>())) {
        if (used.isClosed) {
          return true;
        }
      }
    }
    return false;
  }

  /** Lets every step fall due, also those that are added from now on. */
  public synchronized void stopAll() {
    state = state == State.STOPPED && pending.isEmpty() ? State.STOPPED : State.STOPPING;
    order = null;
  }

  /** Lets the steps of one module fall due. Their look-ups see {@code visible}. */
  public synchronized void stopModule(Image module, LinkMap visible) {
    stoppingModule = module;
    visibleToModule = visible;
    order = null;
  }

  /** Takes the next due step off the stack. If there is none, the stop has ended. */
  public synchronized @Nullable Step next() {
    Step step = dueSteps().poll();
    if (step != null) {
      pending.remove(step);
      step.node.isClosed = step.kind != Step.Kind.EXIT_CALL;
      step.visible = isOfStoppingModule(step.entry) ? visibleToModule : null;
      return step;
    }
    endStop();
    return null;
  }

  /** Ends the stop if no step is due, and returns whether it has ended it. */
  public synchronized boolean endStopIfNothingIsDue() {
    if (!dueSteps().isEmpty()) {
      return false;
    }
    endStop();
    return true;
  }

  public synchronized boolean hasStopped() {
    return state == State.STOPPED && pending.isEmpty();
  }

  /** Returns what a step must close. It is null if another step will, or nothing was made. */
  @Nullable AutoCloseable objectToClose(Step step) {
    awaitConstructor(step);
    synchronized (this) {
      Resource resource = step.resource;
      if (resource == null || --resource.pendingSteps > 0 || resource.isClosed) {
        return null;
      }
      resource.isClosed = true;
      if (step.entry.module() != null) {
        resources.remove(resource.object); // The object would keep its module in memory.
      }
      return resource.object;
    }
  }

  private void awaitConstructor(Step step) {
    try (Poller poller = new Poller(this)) {
      while (true) {
        synchronized (this) {
          Thread maker = step.maker;
          if (maker == null) {
            return;
          }
          if (maker.equals(Thread.currentThread())
              || Stacks.isInExit(maker)
              || poller.hasTimedOut()) {
            step.maker = null;
            break;
          }
        }
        poller.pause();
      }
    }
    Log.failure(
        RunMessage.LEFT_BEHIND.format(step, "waits for a constructor that has not ended"), null);
  }

  private void endStop() {
    if (stoppingModule != null) {
      ModuleValues.of(stoppingModule.loader()).hasStopped = true;
    }
    stoppingModule = null;
    visibleToModule = null;
    state = state == State.OPEN ? State.OPEN : State.STOPPED;
  }

  private void add(Step step) {
    pending.add(step);
    order = null;
  }

  private void attach(Step step, Instance instance, AutoCloseable object) {
    Resource resource = resources.getOrDefault(object, new Resource(object, step.node));
    resources.put(object, resource);
    resource.pendingSteps++;
    step.resource = resource;
    instance.resource = resource;
  }

  private Deque<Step> dueSteps() {
    if (order == null) {
      List<Step> due = new ArrayList<>();
      for (Step step : pending) {
        if (isDue(step.entry)) {
          due.add(step);
        }
      }
      order = StopOrder.of(due);
    }
    return order;
  }

  private boolean isDue(Entry entry) {
    return state != State.OPEN || isOfStoppingModule(entry);
  }

  private boolean isOfStoppingModule(Entry entry) {
    return stoppingModule != null && stoppingModule.loader().equals(entry.contextLoader());
  }
}
