package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.ModuleEvent;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.run.CallResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Brings the running modules to a {@link Desired} state, during the caller's change. Every way to
 * load, replace or unload goes through here.
 *
 * <p>Each attempt plans all that is still to do. If a part of it fails, the change that is to blame
 * is set aside, and the next attempt plans without it. A change is known by its {@link
 * ModuleFiles}, called a build: the build that should come, or the build that should go.
 */
final class Reconciliation {
  /** What became of the initcalls that ran. */
  final List<CallResult> results = new ArrayList<>();

  /** What became of each change, in the order of the decisions. */
  final Map<ModuleFiles, Change> outcomes = new LinkedHashMap<>();

  /** Whether a hold was in the way of an exclusive module, so that a later attempt may succeed. */
  boolean wasHeldUp;

  private final RunningModules running;
  private final Desired desired;
  private final Set<ModuleFiles> refused = new HashSet<>();

  /** The changes that are set aside although another change may be the one at fault. */
  private final Set<ModuleFiles> suspected = new HashSet<>();

  // The builds that the present attempt brings in, by name, and the modules that it unloads.
  private Map<String, ModuleFiles> incoming = Map.of();
  private final List<ModuleVersion> removed = new ArrayList<>();

  /** The versions that the present attempt starts, in order: the incoming, and new dependants. */
  private List<ModuleVersion> planned = List.of();

  Reconciliation(RunningModules running, Desired desired) {
    this.running = running;
    this.desired = desired;
  }

  Reconciliation run() {
    if (desired.isAllOrNothing()) {
      while (!attempt()) {
        // Another thread has changed the modules, so the plan is made again.
      }
      return this;
    }
    // What was refused may work beside the modules that have started since.
    for (List<ModuleFiles> before = null;
        !wasHeldUp && !running.snapshot().builds().equals(before); ) {
      before = running.snapshot().builds();
      refused.clear();
      suspected.clear();
      while (!running.isClosing() && !attempt()) {
        // The attempt has set one more change aside.
      }
    }
    report();
    return this;
  }

  /** Returns false if a part failed or the modules changed meanwhile, so that work is left. */
  private boolean attempt() {
    ModuleSnapshot before = running.snapshot();
    incoming = highestBuilds();
    removed.clear();
    Set<String> restarted = new HashSet<>();
    for (ModuleVersion module : before.modules()) {
      incoming.remove(module.name(), module.files);
      if (desired.removed().contains(module.files) && isNotSetAside(module.files)) {
        removed.add(module);
      }
      if (removed.contains(module) || incoming.containsKey(module.name())) {
        restarted.add(module.name());
      }
    }
    while (true) {
      List<ModuleVersion> outgoing = before.withDependants(restarted);
      Map<String, ModuleFiles> toStart = new LinkedHashMap<>();
      for (ModuleVersion old : outgoing) {
        if (!removed.contains(old)) {
          toStart.put(old.name(), old.files);
        }
      }
      toStart.putAll(incoming);
      ModuleSnapshot rest = before.without(outgoing);
      planned = new ModuleBatch(toStart.values(), rest, running.host()).order;
      if (!restarted.addAll(mustStartAfterPlanned(rest))) {
        return startPlanned(outgoing);
      }
    }
  }

  /** Refuses builds with problems, and returns each module's highest that is not set aside. */
  private Map<String, ModuleFiles> highestBuilds() {
    Map<String, ModuleFiles> best = new LinkedHashMap<>();
    for (ModuleFiles files : desired.modules()) {
      ModuleFiles rival = best.get(files.name());
      if (!files.problems.isEmpty()) {
        refuse(files, LinkProblems.exception(files.problems));
      } else if (isNotSetAside(files) && (rival == null || files.outranks(rival))) {
        best.put(files.name(), files);
      }
    }
    return best;
  }

  /**
   * Returns the running modules that have to start again: those that a replaced module names in
   * {@code before}, and desired ones that would have followed a newcomer, had it been there first.
   */
  private Set<String> mustStartAfterPlanned(ModuleSnapshot rest) {
    Set<String> names = new HashSet<>();
    for (ModuleVersion fresh : planned) {
      References next = fresh.references;
      boolean isReplacement = isRunning(fresh);
      for (ModuleVersion module : rest.modules()) {
        // "after" and "before" restart a module only for a newcomer, and not for a replacement.
        boolean wouldFollow =
            isReplacement ? module.references.linksTo(next) : module.references.follows(next);
        boolean isNamedInBefore = isReplacement && next.precedes(module.references);
        if (isNamedInBefore
            || (wouldFollow && isIncoming(fresh) && desired.modules().contains(module.files))) {
          names.add(module.name());
        }
      }
    }
    return names;
  }

  /** All that takes the place of running modules switches at once. Newcomers follow one by one. */
  private boolean startPlanned(List<ModuleVersion> outgoing) {
    int together = planned.size();
    while (!desired.isAllOrNothing() && together > 0 && !isRunning(planned.get(together - 1))) {
      together--;
    }
    boolean succeeded = start(planned.subList(0, together), outgoing);
    for (int i = together; succeeded && i < planned.size(); i++) {
      succeeded = start(List.of(planned.get(i)), List.of());
    }
    return succeeded;
  }

  /** Links and starts some of the planned versions as one, in place of the outgoing modules. */
  private boolean start(List<ModuleVersion> fresh, List<ModuleVersion> outgoing) {
    ModuleSnapshot rest = running.snapshot().without(outgoing);
    for (ModuleVersion module : fresh) {
      ModuleVersion old = running.snapshot().named(module.name());
      if (old != null) {
        module.requireLibrariesOf(old.files);
      }
    }
    List<String> problems = ModuleBatch.link(fresh, rest);
    if (desired.isAllOrNothing()) {
      ModuleBatch.throwIfAny(problems);
      return exchange(outgoing, fresh);
    }
    for (ModuleVersion module : fresh) {
      if (!module.problems.isEmpty()) {
        return blame(module, fresh, LinkProblems.exception(module.problems));
      }
      // Initcalls have effects, so a failed start is repeated only if its predecessors changed.
      Set<Object> failedAfter = module.files.failedAfter;
      if (failedAfter != null && failedAfter.equals(stampsOfPredecessors(module, fresh, rest))) {
        return blame(module, fresh, null);
      }
    }
    try {
      return exchange(outgoing, fresh);
    } catch (BootException e) {
      ModuleVersion failed = fresh.stream().filter(it -> !it.hasStarted).findFirst().orElseThrow();
      failed.files.failedAfter = stampsOfPredecessors(failed, fresh, rest);
      return blame(failed, fresh, e);
    } catch (IllegalStateException e) {
      if (!running.isCallerChanging()) {
        throw e; // The kernel has closed during the wait.
      }
      wasHeldUp = true;
      return blame(fresh.get(0), fresh, e);
    }
  }

  private boolean exchange(List<ModuleVersion> outgoing, List<ModuleVersion> fresh) {
    List<CallResult> ran = new Exchange(running, outgoing, fresh).run();
    if (ran == null) {
      return false;
    }
    results.addAll(ran);
    for (ModuleVersion module : outgoing) {
      outcomes.remove(module.files);
      module.files.isStoppedByUser = desired.isAllOrNothing();
    }
    removed.clear();
    for (ModuleVersion module : fresh) {
      module.files.isStoppedByUser = false;
      module.files.failedAfter = null;
      module.files.reported = "";
      outcomes.put(module.files, new Change(ModuleEvent.Kind.LOADED, module.name(), null));
    }
    return true;
  }

  /**
   * Sets aside the change that a module's failure is put down to: its own, or else the last one
   * that made it start again. Returns false, since work is left.
   *
   * @param error null if the failure has been reported already
   */
  private boolean blame(
      ModuleVersion failed, List<ModuleVersion> fresh, @Nullable RuntimeException error) {
    List<ModuleVersion> causes = withPredecessors(failed, fresh, removed);
    List<ModuleVersion> changes = new ArrayList<>(removed);
    fresh.stream().filter(this::isIncoming).forEach(changes::add);
    if (changes.isEmpty()) {
      planned.stream().filter(this::isIncoming).forEach(changes::add);
    } else if (!Collections.disjoint(changes, causes)) {
      changes.retainAll(causes);
    }
    ModuleVersion culprit = changes.get(changes.size() - 1);
    if (changes.size() == 1) {
      suspected.clear();
    }
    if (error != null) {
      RuntimeException inUse =
          removed.contains(culprit) ? running.snapshot().refusalToUnload(culprit) : null;
      refuse(culprit.files, inUse != null ? inUse : error);
    }
    setAside(culprit, changes.size() == 1 ? refused : suspected);
    return false;
  }

  /** The culprit's dependants go with it, or they would load and skip some of their initcalls. */
  private void setAside(ModuleVersion culprit, Set<ModuleFiles> into) {
    into.add(culprit.files);
    if (isRunning(culprit) || highestBuilds().containsKey(culprit.name())) {
      return;
    }
    for (ModuleVersion each : planned) {
      if (each.references.needs(culprit.references)
          && isIncoming(each)
          && isNotSetAside(each.files)) {
        String problem =
            ModuleMessage.MODULE_DEPENDENCY_REFUSED.format(each.files.descriptor, culprit.name());
        refuse(each.files, new LinkException(problem));
        setAside(each, into);
      }
    }
  }

  private void refuse(ModuleFiles files, RuntimeException error) {
    outcomes.put(files, Change.refused(files.name(), error));
  }

  /** Tells of the builds that were passed over or refused, unless that is known already. */
  private void report() {
    for (ModuleFiles files : desired.modules()) {
      ModuleVersion taken =
          files.problems.isEmpty() ? running.snapshot().named(files.name()) : null;
      if (taken != null && taken.files.outranks(files) && desired.modules().contains(taken.files)) {
        outcomes.remove(files);
        String warning = ModuleMessage.MODULE_TWO_VERSIONS.format(files.name(), taken.files, files);
        if (files.noteIfNew(warning)) {
          Log.warning(warning);
        }
      }
    }
    for (Map.Entry<ModuleFiles, Change> outcome : outcomes.entrySet()) {
      RuntimeException error = outcome.getValue().error();
      if (error != null && outcome.getKey().noteIfNew(error.toString())) {
        // The boot has logged the call that failed.
        String why = error instanceof BootException ? "it did not start" : "" + error.getMessage();
        Log.warning(ModuleMessage.MODULE_REFUSED.format(outcome.getKey().name(), why));
        running.listeners.post(outcome.getValue());
      }
    }
  }

  private boolean isNotSetAside(ModuleFiles change) {
    return !refused.contains(change) && !suspected.contains(change);
  }

  private boolean isIncoming(ModuleVersion module) {
    return incoming.containsKey(module.name());
  }

  /** Returns whether any version of a module runs. */
  private boolean isRunning(ModuleVersion module) {
    return running.snapshot().named(module.name()) != null;
  }

  /** Identifies builds by {@link ModuleFiles#stamps}, since a reference would keep their copies. */
  private static Set<Object> stampsOfPredecessors(
      ModuleVersion module, List<ModuleVersion> fresh, ModuleSnapshot rest) {
    return withPredecessors(module, fresh, rest.modules()).stream()
        .map(each -> each.files.stamps)
        .collect(Collectors.toSet());
  }

  /** Returns a fresh module, and those before it that it follows, directly or not. */
  private static List<ModuleVersion> withPredecessors(
      ModuleVersion last, List<ModuleVersion> fresh, List<ModuleVersion> others) {
    List<ModuleVersion> earlier = new ArrayList<>(others);
    earlier.addAll(fresh.subList(0, fresh.indexOf(last)));
    Collections.reverse(earlier);
    List<ModuleVersion> found = new ArrayList<>(List.of(last));
    for (ModuleVersion module : earlier) {
      if (found.stream().anyMatch(later -> later.references.follows(module.references))) {
        found.add(module);
      }
    }
    return found;
  }
}
