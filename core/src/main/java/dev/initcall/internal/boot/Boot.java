package dev.initcall.internal.boot;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Prerequisites;
import dev.initcall.internal.link.ReadyQueue;
import dev.initcall.internal.link.Services;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.run.Symbols;
import dev.initcall.internal.shutdown.Lifecycle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One walk over the initcalls of the host or of a module, as in Linux's {@code init/main.c}. */
public final class Boot {
  private static final Object[] NO_ARGUMENTS = {};

  private final Lifecycle lifecycle;
  private final RunState state;
  private final List<String> words;
  private final List<Consumer<CallResult>> listeners;
  private final boolean strict;
  private final Image image;
  private final LinkMap visible;

  // A boot runs mostly in the interpreter, where even a getter is slow, so these are read once.
  private final ClassLoader loader;
  private final boolean hasServices;
  private final boolean hasListeners;

  private final List<CallResult> results = new ArrayList<>();
  private @Nullable BootParameters parameters;
  private @Nullable Trace trace;
  private @Nullable ExitCalls exitCalls;
  private volatile @Nullable CallResult fatal;
  private volatile boolean interrupted;

  /**
   * Prepares a walk, during the caller's turn.
   *
   * @param words the boot parameters
   * @param visible what the calls' look-ups see; it includes {@code image}
   */
  public Boot(
      Lifecycle lifecycle,
      RunState state,
      List<String> words,
      List<Consumer<CallResult>> listeners,
      boolean strict,
      Image image,
      LinkMap visible) {
    this.lifecycle = lifecycle;
    this.state = state;
    this.words = words;
    this.listeners = listeners;
    this.strict = strict;
    this.image = image;
    this.visible = visible;
    loader = image.loader();
    hasServices = !state.host().settings().services().isEmpty();
    hasListeners = !listeners.isEmpty();
  }

  /** Runs the calls. Returns false if the boot was stopped, and the caller must shut it down. */
  public boolean run() {
    CallScope scope = enter();
    try {
      if (!words.isEmpty() || !image.section(Sections.EXIT_CALLS).isEmpty()) {
        prepare();
      }
      doInitcalls();
      return !isStopped();
    } finally {
      scope.close();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  public List<CallResult> results() {
    return results;
  }

  public List<String> unknownWords() {
    return parameters == null ? List.of() : parameters.unknown();
  }

  /** Returns the result that stopped the boot. It is null if no call's result did. */
  public @Nullable CallResult fatal() {
    return fatal;
  }

  private void doInitcalls() {
    for (List<Entry> level : image.levels()) {
      if (!isStopped()) {
        doInitcallLevel(level);
      }
    }
  }

  private void doInitcallLevel(List<Entry> level) {
    if (trace != null) {
      trace.entering(level.get(0));
    }
    // The interpreter runs most of a boot, and it walks an array much faster than a list.
    Entry[] calls = level.toArray(new Entry[0]);
    if (hasParallelCall(calls)) {
      results.addAll(ParallelLevel.run(this, ReadyQueue.of(image, level)));
      return;
    }
    for (Entry initcall : calls) {
      CallResult result = doOneInitcall(initcall);
      if (result != null) {
        results.add(result);
      }
    }
  }

  /** Runs or skips one call, and reports it. Returns null if the boot has been stopped. */
  @Nullable CallResult doOneInitcall(Entry initcall) {
    if (fatal != null || !lifecycle.beginCall(initcall.name())) {
      return null;
    }
    CallResult result;
    try {
      Prerequisites prerequisites = image.prerequisites(initcall);
      String skipReason =
          initcall.offReason() == null && parameters == null && prerequisites == null
              ? null
              : skipReason(initcall, prerequisites);
      result =
          skipReason == null
              ? timedCall(initcall, prerequisites)
              : CallResult.skipped(initcall, skipReason);
      if (result.isOk()) {
        state.succeeded(initcall);
      } else {
        state.didNotStart(initcall, result.predicate());
        reportTrouble(result, initcall.row().isCritical() && initcall.isPresent());
      }
      if (hasListeners) {
        tellListeners(result);
      }
    } finally {
      lifecycle.endCall();
    }
    return result;
  }

  private CallResult timedCall(Entry initcall, @Nullable Prerequisites prerequisites) {
    // An interrupt is meant for one call at most; left standing, it would fail every later one.
    if (Thread.interrupted()) {
      interrupted = true;
    }
    if (trace != null) {
      trace.calling(initcall);
    }
    // An earlier call, handler or listener may have changed the context class loader.
    CallScope.swapContextLoader(loader);
    long start = System.nanoTime();
    int code;
    Throwable error = null;
    try {
      code = call(initcall, prerequisites);
    } catch (Throwable e) {
      code = Errno.EIO;
      error = e;
    }
    long nanos = System.nanoTime() - start;

    if (trace != null) {
      trace.returned(initcall, code, nanos);
    }
    return CallResult.ended(initcall, code, error, nanos);
  }

  private int call(Entry initcall, @Nullable Prerequisites prerequisites) throws Throwable {
    Row row = initcall.row();
    @Nullable Object[] args =
        prerequisites == null || prerequisites.imports().isEmpty()
            ? NO_ARGUMENTS
            : Symbols.arguments(state, prerequisites.imports());
    Object resource = null;
    if (row.isClass()) {
      resource =
          (row.hasAttributes() || hasServices) && sharesInstance(initcall)
              ? state.instanceOf(initcall).get(initcall, args)
              : initcall.value(args);
    }
    Object returned = initcall.call(resource, args);
    if (resource == null && row.isProduced()) {
      if (returned == null) {
        throw new IllegalStateException(
            "it returned null for its symbol; return a value, or throw");
      }
      resource = returned;
      state.instanceOf(initcall).set(returned);
    } else if (returned instanceof Integer code && code != 0) {
      return code;
    }
    if (resource instanceof AutoCloseable closeable) {
      lifecycle.steps().pushClose(image, initcall, closeable);
    }
    if (exitCalls != null) {
      exitCalls.started(initcall);
    }
    return 0;
  }

  /** An instance is kept only if other rows share it. */
  private boolean sharesInstance(Entry initcall) {
    return initcall.row().isShared()
        || initcall.row().isProduced()
        || (hasServices && Services.lists(image, initcall, state.host().settings().services()));
  }

  private @Nullable String skipReason(Entry initcall, @Nullable Prerequisites prerequisites) {
    String reason = Skips.byChoice(initcall, parameters);
    if (reason == null && prerequisites != null) {
      reason = Skips.byNeeds(prerequisites, visible, state);
      if (reason != null) {
        Log.warning(RunMessage.SKIPPED.format(initcall, reason));
      }
    }
    return reason;
  }

  private void reportTrouble(CallResult result, boolean essential) {
    if (essential || (strict && result.hasFailed()) || result.error() instanceof OutOfMemoryError) {
      stopFor(result);
    }
    if (result.hasFailed()) {
      Log.failure(RunMessage.FAILED.format(result.summary()), result.error());
    }
  }

  private synchronized void stopFor(CallResult result) {
    fatal = fatal == null ? result : fatal;
  }

  /** Listeners hear one result at a time. Only other results wait for this lock. */
  private void tellListeners(CallResult result) {
    synchronized (listeners) {
      for (Consumer<CallResult> listener : listeners) {
        try {
          listener.accept(result);
        } catch (Throwable e) {
          Log.failure(RunMessage.LISTENER_THREW.format("the result of " + result.name()), e);
        }
      }
    }
  }

  /**
   * Hands out the boot parameters, and lets the exit calls of classes with no initcall fall due.
   */
  private void prepare() {
    if (!lifecycle.beginCall("the handlers of the boot parameters")) {
      return;
    }
    try {
      if (!words.isEmpty()) {
        parameters = new BootParameters(words, image);
        results.addAll(parameters.handOut());
        trace = parameters.wantsTrace() ? new Trace() : null;
      }
      if (!image.section(Sections.EXIT_CALLS).isEmpty()) {
        exitCalls = new ExitCalls(image, lifecycle);
      }
      for (CallResult failure : results) {
        reportTrouble(failure, false);
        tellListeners(failure);
      }
    } finally {
      lifecycle.endCall();
    }
  }

  /** Makes the calling thread one that runs this boot's calls, until the scope is closed. */
  CallScope enter() {
    return new CallScope(state, visible, loader);
  }

  boolean isStopped() {
    return fatal != null || lifecycle.isClosing();
  }

  private static boolean hasParallelCall(Entry[] level) {
    for (Entry initcall : level) {
      if (initcall.row().hasAttributes() && initcall.row().isParallel()) {
        return true;
      }
    }
    return false;
  }
}
