package dev.initcall.internal.module;

import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.run.CallResult;
import dev.initcall.internal.run.ModuleHooks;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Starts linked modules, shows them to other threads, and stops them once their requests have
 * ended. One thread at a time makes a change, between {@link #begin} and {@link #end}. It lets
 * others make theirs while it waits for requests.
 */
final class RunningModules implements ModuleHooks {
  /** Loads the shutdown's classes now, since a deployment may overwrite our jar before then. */
  static final List<Class<?>> FOR_SHUTDOWN =
      List.of(Requests.class, Holds.Hold.class, ModuleMessage.class);

  final Listeners listeners = new Listeners();
  final Holds holds = new Holds();

  private final Lifecycle lifecycle;
  private final RunState state;
  private final ModulesExtension.Starter starter;
  private final Views views = new Views();

  /** The versions that have left the tables and have not stopped yet, the earliest first. */
  final Queue<Requests> leaving = new ConcurrentLinkedQueue<>();

  /** Running modules that are kept out of the tables, because an exclusive one is about to stop. */
  private final List<LinkedModule> withdrawn = new CopyOnWriteArrayList<>();

  /** The thread that is making a change, or null if none is. */
  private volatile @Nullable Thread owner;

  private volatile boolean hasGivenUpOnHolds;
  private boolean isShutDown;

  /** Whether the present change has taken versions out. Only the {@link #owner} uses this. */
  private boolean hasVersionsToStop;

  RunningModules(Lifecycle lifecycle, RunState state, ModulesExtension.Starter starter) {
    this.lifecycle = lifecycle;
    this.state = state;
    this.starter = starter;
    state.modules = this;
    // The first lambda of a program would cost it tens of milliseconds.
    lifecycle.onClosed(
        new Runnable() {
          @Override
          public void run() {
            closeAfterShutdown();
          }
        });
  }

  @Override
  public @Nullable LinkMap viewOfCaller(Class<?> type) {
    return views.ofCaller(type, owner != null || !leaving.isEmpty() || !withdrawn.isEmpty());
  }

  @Override
  public boolean isCallerHolding() {
    return holds.isCallerHolding();
  }

  Host host() {
    return state.host();
  }

  /** Returns the modules that run. This never links the host. */
  ModuleSnapshot snapshot() {
    return views.running;
  }

  boolean isClosing() {
    return lifecycle.isClosing();
  }

  boolean isCallerChanging() {
    return Thread.currentThread().equals(owner);
  }

  void begin() {
    if (!tryBegin()) {
      throw new IllegalStateException(ModuleMessage.MODULE_NOT_NOW.format());
    }
  }

  /** Waits until no other thread is making a change. Returns false if the kernel is not up. */
  boolean tryBegin() {
    if (!lifecycle.beginChange()) {
      return false;
    }
    owner = Thread.currentThread();
    if (views.running.map.equals(LinkMap.EMPTY)) {
      views.running = new ModuleSnapshot(LinkMap.EMPTY.with(host().image()));
    }
    return true;
  }

  /** Ends the caller's change: stops the versions that it took out, and tells the listeners. */
  void end() {
    try {
      if (isCallerChanging() && hasVersionsToStop && !isClosing()) {
        hasVersionsToStop = false;
        List<Requests> all = List.copyOf(leaving);
        release();
        if (all.stream().noneMatch(Requests::isHeldByCaller) && !Requests.await(all)) {
          Log.warning(ModuleMessage.MODULE_STILL_HELD.format(Requests.namesOf(all)));
        }
        stopThoseThatAreDue();
        if (!Collections.disjoint(all, leaving)) {
          newDaemon("initcall-module-stop", () -> stopWhenHoldsEnd(all)).start();
        }
      }
    } finally {
      release();
    }
    listeners.deliver();
  }

  /** Starts modules unseen by other threads, and returns the results. A failure stops them all. */
  List<CallResult> start(List<LinkedModule> modules, ModuleSnapshot earlier) {
    List<CallResult> results = new ArrayList<>();
    int count = 0;
    try {
      for (LinkedModule module : modules) {
        for (String warning : module.warnings()) {
          Log.warning(warning);
        }
        earlier = earlier.with(List.of(module));
        module.files.hasRun = true;
        views.setOutside(module, modules.subList(0, ++count));
        results.addAll(starter.start(module.image, earlier.mapFor(module.loader)));
        module.hasStarted = true;
      }
      return results;
    } catch (RuntimeException | Error e) {
      stop(modules.subList(0, count));
      throw e;
    }
  }

  /** Switches every table at once, from the outgoing modules to the fresh ones. */
  synchronized void publish(List<LinkedModule> outgoing, List<LinkedModule> fresh) {
    ModuleSnapshot next = snapshot().without(outgoing).with(isShutDown ? List.of() : fresh);
    for (LinkedModule module : outgoing) {
      module.wasReplaced = next.named(module.name()) != null;
      views.setOutside(module, outgoing);
    }
    if (isShutDown && !fresh.isEmpty()) {
      leaving.add(new Requests(fresh, holds));
    }
    views.running = next;
    state.publish(next.without(withdrawn).map);
    for (LinkedModule module : fresh) {
      module.companions = isShutDown ? fresh : null;
    }
  }

  /** Lets versions that have left the tables stop when their requests have ended. */
  void stopLater(List<LinkedModule> versions) {
    if (!versions.isEmpty()) {
      leaving.add(new Requests(versions, holds));
      hasVersionsToStop = true;
    }
  }

  /**
   * Keeps running modules out of the tables until {@link #restore}, and waits for their requests.
   * Other threads may change the modules meanwhile. All versions that had left earlier stop.
   *
   * @throws IllegalStateException if a hold does not end, or the kernel closes
   */
  void withdraw(List<LinkedModule> modules) {
    List<Requests> awaited = new ArrayList<>(leaving);
    awaited.add(new Requests(List.of(), holds));
    boolean mayStop = awaited.stream().noneMatch(Requests::isHeldByCaller);
    release();
    // The modules go on serving while the holds that are open now end, in case one never does.
    mayStop = mayStop && Requests.await(awaited);
    if (mayStop) {
      synchronized (this) {
        withdrawn.addAll(modules);
        modules.forEach(module -> views.setOutside(module, modules));
        state.publish(snapshot().without(withdrawn).map);
      }
      mayStop = Requests.await(List.of(new Requests(modules, holds)));
    }
    begin();
    if (!mayStop) {
      throw new IllegalStateException(ModuleMessage.EXCLUSIVE_HELD.format());
    }
    stopThoseThatAreDue();
  }

  /** Ends {@link #withdraw}: the modules that have not stopped return to the tables. */
  synchronized void restore(List<LinkedModule> modules) {
    withdrawn.removeAll(modules);
    state.publish(snapshot().without(withdrawn).map);
    for (LinkedModule module : modules) {
      if (snapshot().modules.contains(module)) {
        module.companions = null;
      }
    }
  }

  /** Runs the exit calls of versions that are not in the tables, the last one's first. */
  void stop(List<LinkedModule> versions) {
    for (int i = versions.size() - 1; i >= 0; i--) {
      lifecycle.stop(versions.get(i).image, views.mapOf(versions.get(i)));
    }
    if (!isClosing()) {
      versions.forEach(version -> new Leaks(version, snapshot()).report());
    }
    close(versions);
  }

  @Override
  public void beginShutdown() {
    synchronized (this) {
      isShutDown = true;
      List<LinkedModule> all = snapshot().modules;
      if (!all.isEmpty()) {
        publish(all, List.of());
        leaving.add(new Requests(all, holds));
      }
    }
    List<Requests> all = List.copyOf(leaving);
    if (!hasGivenUpOnHolds && !Requests.await(all)) {
      hasGivenUpOnHolds = true;
      Log.warning(ModuleMessage.SHUTDOWN_UNDER_HOLD.format(Requests.namesOf(all)));
    }
  }

  /** Closes the files of all modules, once the shutdown has run their exit calls. */
  private void closeAfterShutdown() {
    for (Requests requests; (requests = leaving.poll()) != null; ) {
      close(requests.versions);
    }
  }

  /** Returns a thread that inherits nothing from the calling one, which may be a module's. */
  Thread newDaemon(String name, Runnable work) {
    Thread thread = new Thread(null, work, name, 0, /* inheritThreadLocals= */ false);
    thread.setDaemon(true);
    thread.setContextClassLoader(host().loader());
    return thread;
  }

  private void close(List<LinkedModule> versions) {
    for (LinkedModule version : versions) {
      version.loader.values().isUnloaded = !version.wasReplaced;
      version.loader.close();
    }
  }

  /** Stops versions whose requests have ended, in order, since one may use the next to leave. */
  private void stopThoseThatAreDue() {
    while (isFirstDue() && (isCallerChanging() || tryBegin())) {
      // Another thread may have stopped the first while this one was waiting to begin.
      if (isFirstDue()) {
        try {
          stop(leaving.element().versions);
        } finally {
          leaving.poll();
        }
      }
    }
  }

  private boolean isFirstDue() {
    Requests first = leaving.peek();
    return first != null && first.haveEnded() && !isClosing();
  }

  private void stopWhenHoldsEnd(List<Requests> awaited) {
    try (Poller poller = new Poller(awaited)) {
      while (!Collections.disjoint(awaited, leaving) && !isClosing()) {
        poller.pause();
        try {
          stopThoseThatAreDue();
        } finally {
          release();
        }
      }
    }
  }

  private void release() {
    if (isCallerChanging()) {
      owner = null;
      lifecycle.release(/* bootFailed= */ false);
    }
  }
}
