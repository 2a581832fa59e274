package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.ModuleEvent;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.run.CallResult;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts linked modules in place of running ones, all or none. Either group may be empty. */
final class Exchange {
  private final RunningModules running;
  private final ModuleSnapshot before;
  private final List<LinkedModule> outgoing;
  private final List<LinkedModule> fresh;

  Exchange(RunningModules running, List<LinkedModule> outgoing, List<LinkedModule> fresh) {
    this.running = running;
    this.outgoing = outgoing;
    this.fresh = fresh;
    before = running.snapshot();
  }

  /**
   * Returns the results of the initcalls. Returns null, with nothing done, if another thread
   * changed the modules while this one waited for requests.
   */
  @Nullable List<CallResult> run() {
    Set<String> exclusive = exclusiveAmong(outgoing);
    boolean isExclusiveLeaving = false;
    for (Requests earlier : running.leaving) {
      isExclusiveLeaving |= !exclusiveAmong(earlier.versions).isEmpty();
    }
    if (exclusive.isEmpty() && !isExclusiveLeaving) {
      return startAndPublish(List.of());
    }
    List<LinkedModule> stoppedFirst = before.withDependants(exclusive);
    try {
      running.withdraw(stoppedFirst);
      if (!before.modules.equals(running.snapshot().modules)) {
        return null;
      }
      running.stop(stoppedFirst);
      try {
        return startAndPublish(stoppedFirst);
      } catch (RuntimeException | Error e) {
        restart(stoppedFirst, e);
        throw e;
      }
    } finally {
      running.restore(stoppedFirst);
    }
  }

  private List<CallResult> startAndPublish(List<LinkedModule> stopped) {
    List<CallResult> results = running.start(fresh, before.without(outgoing));
    running.publish(outgoing, fresh);
    List<LinkedModule> stillRunning = new ArrayList<>(outgoing);
    stillRunning.removeAll(stopped);
    running.stopLater(stillRunning);
    for (int i = outgoing.size() - 1; i >= 0; i--) {
      if (!outgoing.get(i).wasReplaced) {
        post(ModuleEvent.Kind.UNLOADED, outgoing.get(i));
      }
    }
    for (LinkedModule module : fresh) {
      boolean isNew = before.named(module.name()) == null;
      post(isNew ? ModuleEvent.Kind.LOADED : ModuleEvent.Kind.REPLACED, module);
    }
    return results;
  }

  /** Returns the names of those old versions that must have stopped before a fresh one starts. */
  private Set<String> exclusiveAmong(List<LinkedModule> old) {
    Set<String> names = new HashSet<>();
    for (LinkedModule version : old) {
      for (LinkedModule next : fresh) {
        boolean wasExclusive = version.files.descriptor.isExclusive;
        boolean isExclusive = next.files.descriptor.isExclusive;
        boolean isSameModule = next.name().equals(version.name());
        // An exclusive module may also be passing its port on to one of another name.
        if (isSameModule ? wasExclusive || isExclusive : wasExclusive && isExclusive) {
          names.add(version.name());
        }
      }
    }
    return names;
  }

  /** Starts new copies of the old versions, since the stopped ones have used up their statics. */
  private void restart(List<LinkedModule> stopped, Throwable failure) {
    ModuleSnapshot rest = before.without(stopped);
    List<ModuleFiles> files = stopped.stream().map(module -> module.files).toList();
    try (ModuleBatch batch = new ModuleBatch(files, rest, running.host())) {
      List<LinkedModule> again = ModuleBatch.link(batch.order, rest);
      batch.throwIfAnyProblem();
      running.start(again, rest);
      running.publish(stopped, again);
    } catch (RuntimeException | Error e) {
      running.publish(stopped, List.of());
      stopped.forEach(module -> post(ModuleEvent.Kind.UNLOADED, module));
      String names = String.join(", ", stopped.stream().map(LinkedModule::name).toList());
      String message = ModuleMessage.MODULE_LOST.format(names);
      Log.failure(message, null);
      failure.addSuppressed(
          new IllegalStateException(message, e instanceof BootException ? null : e));
    }
  }

  private void post(ModuleEvent.Kind kind, LinkedModule module) {
    running.listeners.post(new Change(kind, module.name(), null));
  }
}
