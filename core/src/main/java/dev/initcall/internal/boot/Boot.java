package dev.initcall.internal.boot;

import dev.initcall.annotations.Errno;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.ReadyQueue;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallResult;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.Imports;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.setup.Setup;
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
  private final List<String> commandLine;
  private final List<String> arguments;
  private final List<Consumer<CallResult>> listeners;
  private final boolean strict;
  private final boolean keepGoing;
  private final Image image;
  private final LinkMap visible;

  private final List<CallResult> results = new ArrayList<>();
  private @Nullable BootParameters parameters;
  private @Nullable Trace trace;
  private @Nullable ExitCalls exitCalls;
  private volatile @Nullable CallResult fatal;
  private volatile boolean keepGoingWouldHelp;
  private volatile boolean hasFailures;
  private volatile boolean interrupted;

  /**
   * Prepares a walk. The caller must be the lifecycle's owner.
   *
   * @param arguments the words that the program passed to its boot
   * @param visible what the calls' look-ups see; it includes {@code image}
   */
  public Boot(
      Lifecycle lifecycle,
      RunState state,
      Setup setup,
      List<String> arguments,
      Image image,
      LinkMap visible) {
    this.lifecycle = lifecycle;
    this.state = state;
    this.arguments = arguments;
    this.image = image;
    this.visible = visible;
    commandLine = setup.words;
    listeners = setup.listeners;
    // A module loads whole or not at all.
    strict = setup.strict || image.module() != null;
    keepGoing = setup.keepGoing;
  }

  /** Runs the calls. Returns false if the boot was stopped, and the caller must shut it down. */
  public boolean run() {
    CallScope scope = enter();
    try {
      if (hasWords() || !image.section(Sections.EXIT_CALLS).isEmpty()) {
        prepare();
      }
      doInitcalls(scope);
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

  public boolean hasFailures() {
    return hasFailures;
  }

  /** Returns the message about a boot that was stopped, with the cause and the ways to go on. */
  public String whyStopped() {
    CallResult cause = fatal;
    String what =
        image.module() == null ? "the boot" : "the loading of the module " + image.module();
    if (cause == null) {
      return RunMessage.BOOT_STOPPED.format(what, "the kernel was shut down");
    }
    String advice = image.module() == null ? cause.advice(keepGoingWouldHelp) : "";
    return RunMessage.BOOT_STOPPED.format(what, cause.summary()) + advice;
  }

  private void doInitcalls(CallScope scope) {
    for (List<Entry> level : image.levels()) {
      if (!isStopped()) {
        doInitcallLevel(level, scope);
      }
    }
  }

  private void doInitcallLevel(List<Entry> level, CallScope scope) {
    if (trace != null) {
      trace.entering(level.get(0));
    }
    // The interpreter runs most of a boot, and it walks an array much faster than a list.
    Entry[] calls = level.toArray(new Entry[0]);
    if (hasParallelCall(calls)) {
      results.addAll(ParallelLevel.run(this, new ReadyQueue(level), scope));
      return;
    }
    for (Entry initcall : calls) {
      CallResult result = doOneInitcall(initcall, scope);
      if (result != null) {
        results.add(result);
      }
    }
  }

  /** Runs or skips one call, and reports it. Returns null if the boot has been stopped. */
  @Nullable CallResult doOneInitcall(Entry initcall, CallScope scope) {
    if (fatal != null || !lifecycle.beginCall(initcall.name())) {
      return null;
    }
    CallResult result;
    try {
      String skipReason = skipReason(initcall);
      result =
          skipReason == null
              ? timedCall(initcall, scope)
              : CallResult.skipped(initcall, skipReason);
      initcall.ended(result.isOk() ? null : result.predicate());
      if (!result.isOk()) {
        state.outdateTables();
        reportTrouble(result, initcall.row().isCritical() && initcall.isPresent());
      }
      if (!listeners.isEmpty()) {
        tellListeners(result);
      }
    } finally {
      lifecycle.endCall();
    }
    return result;
  }

  private CallResult timedCall(Entry initcall, CallScope scope) {
    // An interrupt is meant for one call at most; left standing, it would fail every later one.
    if (Thread.interrupted()) {
      interrupted = true;
    }
    if (trace != null) {
      trace.calling(initcall);
    }
    // An earlier call, handler or listener may have changed the context class loader.
    CallScope.swapContextLoader(image.loader());
    long start = System.nanoTime();
    int code;
    Throwable error = null;
    scope.setRunning(initcall);
    try {
      code = call(initcall, scope);
    } catch (Throwable e) {
      code = Errno.EIO;
      error = state.withoutSecrets(e);
    }
    scope.setRunning(null);
    long nanos = System.nanoTime() - start;

    if (trace != null) {
      trace.returned(initcall, code, nanos);
    }
    return CallResult.ended(initcall, code, error, nanos);
  }

  private int call(Entry initcall, CallScope scope) throws Throwable {
    Row row = initcall.row();
    if (!initcall.needs().isEmpty()) {
      InitcallValues.addNeeds(state, initcall, visible);
    }
    @Nullable Object[] args =
        initcall.imports().isEmpty() ? NO_ARGUMENTS : Imports.arguments(state, initcall.imports());
    Object made = row.isClass() ? initcall.value(args) : null;
    if (made != null && initcall.isPrimaryOfOthers()) {
      state.instanceOf(initcall).set(made);
    }
    Object returned = initcall.call(made, args);
    if (made == null && row.isProduced()) {
      made = InitcallValues.keepResult(state, initcall, returned);
    } else if (returned instanceof Integer code && code != 0) {
      return code;
    }
    if (made instanceof AutoCloseable closeable) {
      InitcallValues.addClose(state, initcall, closeable, scope);
    }
    if (exitCalls != null) {
      exitCalls.started(initcall);
    }
    return 0;
  }

  private @Nullable String skipReason(Entry initcall) {
    // Most calls have no reason to be skipped, and a boot of such calls does not load Skips.
    if (initcall.offReason() == null && parameters == null && initcall.needs().isEmpty()) {
      return null;
    }
    String reason = Skips.reason(initcall, parameters, visible, /* assumed= */ null);
    // What the configuration switches off is skipped quietly.
    if (reason != null && initcall.offReason() == null) {
      Log.warning(RunMessage.SKIPPED.format("initcall " + initcall, reason));
    }
    return reason;
  }

  /** Stops the boot or logs the result, as the table in docs/initcalls.md says. */
  private void reportTrouble(CallResult result, boolean isCritical) {
    boolean mayBeSurvived = !isCritical && !(result.error() instanceof OutOfMemoryError);
    boolean stops =
        !mayBeSurvived || (result.hasFailed() && (strict || (result.isCrash() && !keepGoing)));
    boolean isFirstToStop = stops && stopFor(result, mayBeSurvived && !strict);
    if (result.hasFailed()) {
      hasFailures = true;
    }
    // A failure that stops the application's boot is thrown, so it is not logged too. A module's
    // failure may reach only a listener, so it is always logged.
    if (result.hasFailed() && !(isFirstToStop && image.module() == null)) {
      Log.failure(RunMessage.FAILED.format(result.summary()), result.error());
    }
  }

  private synchronized boolean stopFor(CallResult result, boolean keepGoingWouldHelp) {
    if (fatal != null) {
      return false;
    }
    fatal = result;
    this.keepGoingWouldHelp = keepGoingWouldHelp;
    return true;
  }

  /** Listeners hear one result at a time. Only other results wait for this lock. */
  private void tellListeners(CallResult result) {
    synchronized (listeners) {
      for (Consumer<CallResult> listener : listeners) {
        try {
          listener.accept(result);
        } catch (Throwable e) {
          Log.failure(
              RunMessage.LISTENER_THREW.format("the result of " + result.name()),
              state.withoutSecrets(e));
        }
      }
    }
  }

  /** Hands out the boot parameters, and adds the exit calls of classes that have no initcall. */
  private void prepare() {
    if (!lifecycle.beginCall("the handlers of the boot parameters")) {
      return;
    }
    try {
      if (hasWords()) {
        parameters = new BootParameters(commandLine, arguments, image);
        results.addAll(parameters.handOut(state));
        trace = parameters.wantsTrace() ? new Trace() : null;
      }
      for (CallResult failure : results) {
        reportTrouble(failure, /* isCritical= */ false);
        tellListeners(failure);
      }
      if (!image.section(Sections.EXIT_CALLS).isEmpty()) {
        exitCalls = new ExitCalls(image, state);
      }
    } finally {
      lifecycle.endCall();
    }
  }

  /** Makes the calling thread one that runs this boot's calls, until the scope is closed. */
  CallScope enter() {
    return CallScope.forCalls(state, visible, image.loader());
  }

  private boolean hasWords() {
    return !commandLine.isEmpty() || !arguments.isEmpty();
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
