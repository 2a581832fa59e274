package dev.initcall;

import dev.initcall.link.Image;
import dev.initcall.link.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets a kernel boot once and close once, however many threads ask. */
final class Lifecycle {
  final Kernel kernel;
  final Linkage linkage;
  final List<Consumer<InitResult>> listeners;
  private final boolean strict;
  private final boolean exitHook;
  private final List<String> words;

  private boolean begun;
  private volatile boolean booting;
  private volatile boolean closing;
  private volatile @Nullable Boot boot;
  private @Nullable BootReport report;
  private @Nullable Throwable failure;
  private @Nullable Shutdown shutdown;
  private @Nullable Modules modules;

  Lifecycle(Kernel kernel, Linkage linkage, Kernel.Builder settings) {
    this.kernel = kernel;
    this.linkage = linkage;
    listeners = List.copyOf(settings.listeners);
    strict = settings.strict;
    exitHook = settings.exitHook;
    words = new ArrayList<>(settings.words);
  }

  BootReport boot(String[] args) {
    if (linkage.isInsideCall()) {
      throw new IllegalStateException(
          "an initcall asked to boot the kernel that is running it; use a look-up instead, or"
              + " order the calls with after or needs");
    }
    if (begin(List.of(args))) {
      try {
        end(run(), null);
      } catch (Throwable e) {
        end(null, e);
      }
    } else {
      BootWaiter.await(this);
    }
    return outcome();
  }

  private synchronized boolean begin(List<String> args) {
    if (begun) {
      return false;
    }
    if (closing) {
      throw new IllegalStateException("this kernel is closed; build a new one to boot");
    }
    words.addAll(args);
    begun = true;
    booting = true;
    return true;
  }

  private BootReport run() {
    Plan plan = linkage.plan();
    if (!plan.problems().isEmpty()) {
      throw LinkException.of(plan.problems());
    }
    Boot running = new Boot(this, linkage.host(), linkage.host(), linkage.loader(), strict);
    boot = running;
    try {
      return running.run(plan);
    } catch (RuntimeException | Error e) {
      closing = true;
      unwind();
      throw e;
    }
  }

  private synchronized void end(@Nullable BootReport result, @Nullable Throwable thrown) {
    report = result;
    failure = thrown;
    boot = null;
    booting = false;
    notifyAll();
  }

  private synchronized BootReport outcome() {
    if (report != null) {
      return report;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    throw failure instanceof Error error ? error : new AssertionError(failure);
  }

  void close() {
    Modules loaded;
    synchronized (this) {
      closing = true;
      loaded = modules;
    }
    if (linkage.isInsideCall()) {
      return; // Whatever runs this call finishes the job when it has returned.
    }
    if (ExitHook.jvmIsExiting()) {
      // A boot or a load may be stuck in System.exit, waiting for the hook that we are in.
      unwind();
      return;
    }
    if (booting) {
      BootWaiter.await(this);
    }
    if (loaded != null) {
      loaded.closeAll();
    } else {
      unwind();
    }
    linkage.closePluginJars();
  }

  /** Completes a close that an initcall or exit call of a module asked for. */
  void finishClosing() {
    if (closing) {
      close();
    }
  }

  /** Shuts one module down; its exit calls see the given image. */
  void shutDown(Image module, Image visible) {
    Shutdown pending = pendingShutdown();
    if (pending != null) {
      linkage.enter(visible);
      try {
        pending.runStepsOf(module);
      } finally {
        linkage.leave();
      }
    }
  }

  void unwind() {
    Shutdown pending = pendingShutdown();
    if (pending != null) {
      pending.runAll();
    }
  }

  private synchronized @Nullable Shutdown pendingShutdown() {
    return shutdown;
  }

  /** The words of the command line, and then the boot's arguments. */
  List<String> words() {
    return words;
  }

  boolean isBooting() {
    return booting;
  }

  boolean isClosing() {
    return closing;
  }

  void stopStarting() {
    closing = true;
  }

  synchronized boolean isUp() {
    return report != null && !closing;
  }

  /** A number that changes whenever the boot gets a result. */
  long progress() {
    Boot running = boot;
    return running == null ? 0 : running.lastProgress();
  }

  /** Made for the first thing that needs shutting down, and the hook with it. */
  synchronized Shutdown shutdown() {
    if (shutdown == null) {
      shutdown = new Shutdown(this, exitHook);
    }
    return shutdown;
  }

  synchronized Modules modules() {
    if (modules == null) {
      modules = new Modules(this);
    }
    return modules;
  }
}
