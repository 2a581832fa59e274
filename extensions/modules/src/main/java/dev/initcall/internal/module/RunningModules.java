package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.ModuleEvent;
import dev.initcall.internal.boot.CallResult;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Starts linked modules, shows them to other threads, and stops them. Only the thread that has the
 * kernel's turn changes anything.
 */
final class RunningModules {
  private final Lifecycle lifecycle;
  private final RunState state;
  private final ModulesExtension.Starter starter;
  final Listeners listeners = new Listeners();
  private volatile @Nullable Lineup shown;
  private final AtomicInteger changes = new AtomicInteger();

  RunningModules(Lifecycle lifecycle, RunState state, ModulesExtension.Starter starter) {
    this.lifecycle = lifecycle;
    this.state = state;
    this.starter = starter;
  }

  /** Returns the modules that all threads see. This never links the host. */
  List<LinkedModule> modules() {
    Lineup known = shown;
    return known == null ? List.of() : known.modules();
  }

  Lineup lineup() {
    Lineup known = shown;
    return known == null ? new Lineup(List.of(), state.published()) : known;
  }

  /** Returns how many modules have been loaded, replaced or unloaded so far. */
  int changes() {
    return changes.get();
  }

  ModuleBatch batch(List<ModuleFiles> files, Lineup present) {
    return new ModuleBatch(files, present, state.host());
  }

  /** Switches every table at once, and then queues an event for each of the changed modules. */
  void show(Lineup lineup, ModuleEvent.Kind kind, List<LinkedModule> changed) {
    state.publish(lineup.map());
    shown = lineup;
    changes.addAndGet(changed.size());
    for (LinkedModule module : changed) {
      listeners.post(new Change(kind, module.name(), null));
    }
  }

  /** Reports a refusal for which no caller gets an exception. */
  void refuse(Change change) {
    // The boot has logged the call that failed.
    String why =
        change.error() instanceof BootException
            ? "it did not start"
            : Objects.requireNonNull(change.error()).getMessage();
    Log.warning(ModuleMessage.MODULE_REFUSED.format(change.name(), String.valueOf(why)));
    listeners.post(change);
  }

  void unload(LinkedModule module) {
    RuntimeException refusal = refusalToUnload(module);
    if (refusal != null) {
      throw refusal;
    }
    Lineup before = lineup();
    show(before.without(List.of(module)), ModuleEvent.Kind.UNLOADED, List.of(module));
    stop(List.of(module), before.map());
    discard(List.of(module));
  }

  /** Returns why a module must stay, or null if it may go. */
  @Nullable RuntimeException refusalToUnload(LinkedModule module) {
    List<String> users = lineup().usersOf(module.name());
    return users.isEmpty()
        ? null
        : new IllegalStateException(
            ModuleMessage.MODULE_IN_USE.format(module.name(), String.join(", ", users)));
  }

  /** Starts modules unseen by other threads, and returns the results. A failure undoes them all. */
  List<CallResult> start(List<LinkedModule> modules, Lineup present) {
    List<CallResult> results = new ArrayList<>();
    LinkMap visible = present.map();
    try {
      for (LinkedModule module : modules) {
        for (String warning : module.warnings()) {
          Log.warning(warning);
        }
        visible = visible.with(module.image());
        state.admit(module.image());
        results.addAll(starter.start(module.image(), visible));
      }
      return results;
    } catch (RuntimeException | Error e) {
      stop(modules, visible);
      discard(modules);
      // A thread of a failed module may have read a section as one of that module's types.
      state.publish(state.published());
      throw e;
    }
  }

  /** Runs the modules' steps, the last module's first. Their look-ups see {@code visible}. */
  void stop(List<LinkedModule> modules, LinkMap visible) {
    for (int i = modules.size() - 1; i >= 0; i--) {
      lifecycle.stop(modules.get(i).image(), visible);
    }
  }

  /** Ends modules that have stopped: they make no more values and load no more classes. */
  void discard(List<LinkedModule> modules) {
    if (!lifecycle.isClosing()) {
      Leaks.report(modules, false);
    }
    // While a shutdown step may still need their classes, the files are left to the collector.
    if (lifecycle.mayCloseJars()) {
      for (LinkedModule module : modules) {
        state.forget(module.image());
        module.loader.close();
      }
    }
  }

  /** Ends replaced modules. They go on serving the tables and requests that still hold them. */
  void retire(List<LinkedModule> modules) {
    Leaks.report(modules, true);
    for (LinkedModule module : modules) {
      module.loader.retire();
    }
  }
}
