package dev.initcall;

import dev.initcall.annotations.Errno;
import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.link.Plan;
import dev.initcall.link.Prerequisites;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One walk over the initcalls of the host or of a module, as in Linux's {@code init/main.c}. */
final class Boot {
  private static final Object[] NO_ARGUMENTS = {};

  private final Lifecycle lifecycle;
  private final Image own;
  private final Image visible;
  private final ClassLoader loader;
  private final boolean strict;
  private final List<InitResult> results = new ArrayList<>();

  private @Nullable BootParameters parameters;
  private @Nullable Trace trace;
  private @Nullable ExitCalls exitCalls;
  private volatile @Nullable InitResult fatal;
  private volatile boolean interrupted;
  private volatile long lastProgress = System.nanoTime();

  /**
   * Prepares a walk.
   *
   * @param own the image whose initcalls run
   * @param visible what their look-ups see
   * @param loader their context class loader
   */
  Boot(Lifecycle lifecycle, Image own, Image visible, ClassLoader loader, boolean strict) {
    this.lifecycle = lifecycle;
    this.own = own;
    this.visible = visible;
    this.loader = loader;
    this.strict = strict;
  }

  /** If this throws, the caller shuts down what had started. */
  BootReport run(Plan plan) {
    ClassLoader callers = enter();
    try {
      parseParameters();
      if (!own.section(TableFormat.EXIT_SECTION).isEmpty()) {
        exitCalls = new ExitCalls(own, lifecycle, loader);
      }
      doInitcalls(plan);
    } finally {
      leave(callers);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    BootReport report =
        new BootReport(results, parameters == null ? List.of() : parameters.unknown());
    if (isStopped()) {
      throw BootException.stoppedBy(fatal, report);
    }
    return report;
  }

  private void doInitcalls(Plan plan) {
    for (List<Entry> level : plan.levels()) {
      if (!isStopped()) {
        doInitcallLevel(level);
      }
    }
  }

  private void doInitcallLevel(List<Entry> level) {
    if (trace != null) {
      trace.entering(level.get(0));
    }
    if (hasParallelCall(level)) {
      results.addAll(ParallelLevel.run(this, level));
      return;
    }
    for (Entry initcall : level) {
      if (!isStopped()) {
        results.add(doOneInitcall(initcall));
      }
    }
  }

  /** Runs or skips one call, and reports it. Workers call this too. */
  InitResult doOneInitcall(Entry initcall) {
    String skipReason = skipReason(initcall);
    InitResult result =
        skipReason == null ? timedCall(initcall) : InitResult.skipped(initcall, skipReason);
    boolean essential = initcall.row().has(TableFormat.CRITICAL) && initcall.isPresent();
    report(result, essential);
    return result;
  }

  private InitResult timedCall(Entry initcall) {
    // An interrupt is meant for one call at most; left standing, it would fail every later one.
    if (Thread.interrupted()) {
      interrupted = true;
    }
    if (trace != null) {
      trace.calling(initcall);
    }
    long start = System.nanoTime();
    int code;
    Throwable error = null;
    try {
      code = call(initcall);
    } catch (Throwable e) {
      code = Errno.EIO;
      error = e;
    }
    long nanos = System.nanoTime() - start;
    if (trace != null) {
      trace.returned(initcall, code, nanos);
    }
    return InitResult.ended(initcall, code, error, nanos);
  }

  private int call(Entry initcall) throws Throwable {
    Row row = initcall.row();
    Prerequisites prerequisites = initcall.prerequisites();
    @Nullable Object[] args =
        prerequisites == null || prerequisites.imports().isEmpty()
            ? NO_ARGUMENTS
            : Symbols.arguments(prerequisites.imports(), lifecycle.kernel);
    Object resource = row.is(TableFormat.CLASS) ? initcall.value(args) : null;
    Object returned = row.call(resource, args);
    if (resource == null && initcall.isProducer()) {
      resource = Symbols.produce(initcall, returned);
    } else if (returned instanceof Integer code && code != 0) {
      return code;
    }
    if (resource instanceof AutoCloseable closeable) {
      lifecycle.shutdown().addClose(own, initcall, closeable, loader);
    }
    if (exitCalls != null) {
      exitCalls.started(initcall);
    }
    initcall.markStarted();
    return 0;
  }

  private @Nullable String skipReason(Entry initcall) {
    if (initcall.offReason() != null) {
      return initcall.offReason();
    }
    if (parameters != null && parameters.blacklists(initcall)) {
      return "it is named in initcall_blacklist";
    }
    Prerequisites prerequisites = initcall.prerequisites();
    String unmet = prerequisites == null ? null : prerequisites.unmet();
    if (unmet != null) {
      Log.warning("initcall " + initcall + " is skipped: " + unmet);
    }
    return unmet;
  }

  private synchronized void report(InitResult result, boolean essential) {
    lastProgress = System.nanoTime();
    boolean failed = result.outcome() == Outcome.FAILED;
    if (fatal == null && result.outcome() != Outcome.OK) {
      if (essential || (failed && strict) || result.ranOutOfMemory()) {
        fatal = result;
      }
    }
    if (failed) {
      Log.failure(result.summary(), result.error().orElse(null));
    }
    for (int i = 0; i < lifecycle.listeners.size(); i++) {
      Consumer<InitResult> listener = lifecycle.listeners.get(i);
      try {
        listener.accept(result);
      } catch (Exception e) {
        Log.failure("a listener threw on the result of " + result.name(), e);
      }
    }
  }

  private void parseParameters() {
    if (lifecycle.words().isEmpty()) {
      return;
    }
    BootParameters parsed = new BootParameters(lifecycle.words(), own, own.equals(visible));
    parameters = parsed;
    for (InitResult failure : parsed.handOut()) {
      results.add(failure);
      report(failure, false);
    }

    trace = parsed.wantsTrace() ? new Trace() : null;
  }

  /** Makes this thread one that runs initcalls, and gives what {@link #leave} must restore. */
  @Nullable ClassLoader enter() {
    ClassLoader callers = Thread.currentThread().getContextClassLoader();
    setContextLoader(loader);
    lifecycle.linkage.enter(visible);
    return callers;
  }

  void leave(@Nullable ClassLoader callers) {
    lifecycle.linkage.leave();
    setContextLoader(callers);
  }

  /** Some pools' threads forbid the setter, so it is left alone when nothing would change. */
  static void setContextLoader(@Nullable ClassLoader loader) {
    if (!Objects.equals(loader, Thread.currentThread().getContextClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
    }
  }

  boolean isStopped() {
    return fatal != null || lifecycle.isClosing();
  }

  long lastProgress() {
    return lastProgress;
  }

  private static boolean hasParallelCall(List<Entry> level) {
    for (Entry initcall : level) {
      if (initcall.row().has(TableFormat.PARALLEL)) {
        return true;
      }
    }
    return false;
  }
}
