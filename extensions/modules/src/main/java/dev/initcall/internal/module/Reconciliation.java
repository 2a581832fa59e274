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
  private final List<LinkedModule> removed = new ArrayList<>();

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
    for (LinkedModule module : before.modules) {
      incoming.remove(module.name(), module.files);
      if (desired.removed().contains(module.files) && isNotSetAside(module.files)) {
        removed.add(module);
      }
      if (removed.contains(module) || incoming.containsKey(module.name())) {
        restarted.add(module.name());
      }
    }
    while (true) {
      // unload() restarts nothing: a module that only named the other in "needs" keeps running.
      boolean isUnload = desired.isAllOrNothing() && !removed.isEmpty();
      List<LinkedModule> outgoing =
          isUnload ? List.copyOf(removed) : before.withDependants(restarted);
      Map<String, ModuleFiles> toStart = new LinkedHashMap<>();
      for (LinkedModule old : outgoing) {
        if (!removed.contains(old)) {
          toStart.put(old.name(), old.files);
        }
      }
      toStart.putAll(incoming);
      ModuleSnapshot rest = before.without(outgoing);
      try (ModuleBatch batch = new ModuleBatch(toStart.values(), rest, running.host())) {
        if (!restarted.addAll(mustStartAfter(batch, rest))) {
          return apply(batch, outgoing);
        }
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
  private Set<String> mustStartAfter(ModuleBatch batch, ModuleSnapshot rest) {
    Set<String> names = new HashSet<>();
    for (Candidate candidate : batch.order) {
      References next = candidate.references;
      boolean isReplacement = isRunning(candidate.files);
      boolean isIncoming = incoming.containsValue(candidate.files);
      for (LinkedModule module : rest.modules) {
        // "after" and "before" restart a module only for a newcomer, and not for a replacement.
        boolean wouldFollow =
            isReplacement ? module.references.linksTo(next) : module.references.follows(next);
        boolean isNamedInBefore = isReplacement && next.precedes(module.references);
        if (isNamedInBefore
            || (wouldFollow && isIncoming && desired.modules().contains(module.files))) {
          names.add(module.name());
        }
      }
    }
    return names;
  }

  /** All that takes the place of running modules switches at once. Newcomers follow one by one. */
  private boolean apply(ModuleBatch batch, List<LinkedModule> outgoing) {
    List<Candidate> order = batch.order;
    int together = order.size();
    while (!desired.isAllOrNothing() && together > 0 && !isRunning(order.get(together - 1).files)) {
      together--;
    }
    boolean succeeded =
        (together == 0 && outgoing.isEmpty()) || start(batch, order.subList(0, together), outgoing);
    for (int i = together; succeeded && i < order.size(); i++) {
      succeeded = start(batch, List.of(order.get(i)), List.of());
    }
    return succeeded;
  }

  /** Starts a part of a batch as one, in place of the outgoing modules. */
  private boolean start(ModuleBatch batch, List<Candidate> group, List<LinkedModule> outgoing) {
    ModuleSnapshot rest = running.snapshot().without(outgoing);
    for (LinkedModule old : outgoing) {
      batch.requireLibrariesOf(old.files);
    }
    List<LinkedModule> fresh = ModuleBatch.link(group, rest);
    if (desired.isAllOrNothing()) {
      batch.throwIfAnyProblem();
      return exchange(outgoing, fresh);
    }
    for (int i = 0; i < fresh.size(); i++) {
      Candidate candidate = group.get(i);
      if (!candidate.problems.isEmpty()) {
        return blame(batch, fresh, i, LinkProblems.exception(candidate.problems));
      }
      // Initcalls have effects, so a failed start is repeated only if its predecessors changed.
      Set<Object> failedAfter = candidate.files.failedAfter;
      if (failedAfter != null && failedAfter.equals(stampsOfPredecessors(fresh, i, rest))) {
        return blame(batch, fresh, i, null);
      }
    }
    try {
      return exchange(outgoing, fresh);
    } catch (BootException e) {
      int failed = (int) fresh.stream().filter(each -> each.hasStarted).count();
      fresh.get(failed).files.failedAfter = stampsOfPredecessors(fresh, failed, rest);
      return blame(batch, fresh, failed, e);
    } catch (IllegalStateException e) {
      if (!running.isCallerChanging()) {
        throw e; // The kernel has closed during the wait.
      }
      wasHeldUp = true;
      return blame(batch, fresh, 0, e);
    }
  }

  private boolean exchange(List<LinkedModule> outgoing, List<LinkedModule> fresh) {
    List<CallResult> ran = new Exchange(running, outgoing, fresh).run();
    if (ran == null) {
      return false;
    }
    results.addAll(ran);
    for (LinkedModule module : outgoing) {
      outcomes.remove(module.files);
      module.files.isStoppedByUser = desired.isAllOrNothing();
    }
    removed.clear();
    for (LinkedModule module : fresh) {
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
      ModuleBatch batch, List<LinkedModule> fresh, int failed, @Nullable RuntimeException error) {
    List<ModuleFiles> causes = withPredecessors(fresh, failed, removed);
    List<ModuleFiles> changes = new ArrayList<>();
    removed.forEach(module -> changes.add(module.files));
    fresh.stream().map(each -> each.files).filter(incoming::containsValue).forEach(changes::add);
    if (changes.isEmpty()) {
      changes.addAll(incoming.values());
    } else if (!Collections.disjoint(changes, causes)) {
      changes.retainAll(causes);
    }
    ModuleFiles culprit = changes.get(changes.size() - 1);
    if (changes.size() == 1) {
      suspected.clear();
    }
    if (error != null) {
      List<String> users = running.snapshot().usersOf(culprit);
      boolean isInUse = desired.removed().contains(culprit) && !users.isEmpty();
      refuse(culprit, isInUse ? inUse(culprit.name(), users) : error);
    }
    setAside(batch, culprit, changes.size() == 1 ? refused : suspected);
    return false;
  }

  /** The culprit's dependants go with it, or they would load and skip some of their initcalls. */
  private void setAside(ModuleBatch batch, ModuleFiles culprit, Set<ModuleFiles> into) {
    into.add(culprit);
    if (isRunning(culprit) || highestBuilds().containsKey(culprit.name())) {
      return;
    }
    for (Candidate each : batch.thatNeed(culprit)) {
      if (incoming.containsValue(each.files) && isNotSetAside(each.files)) {
        String problem =
            ModuleMessage.MODULE_DEPENDENCY_REFUSED.format(each.files.descriptor, culprit.name());
        refuse(each.files, new LinkException(problem));
        setAside(batch, each.files, into);
      }
    }
  }

  private void refuse(ModuleFiles files, RuntimeException error) {
    outcomes.put(files, Change.refused(files.name(), error));
  }

  /** Tells of the builds that were passed over or refused, unless that is known already. */
  private void report() {
    for (ModuleFiles files : desired.modules()) {
      LinkedModule taken = files.problems.isEmpty() ? running.snapshot().named(files.name()) : null;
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

  private boolean isRunning(ModuleFiles files) {
    return running.snapshot().named(files.name()) != null;
  }

  /** Identifies builds by {@link ModuleFiles#stamps}, since a reference would keep their copies. */
  private static Set<Object> stampsOfPredecessors(
      List<LinkedModule> fresh, int index, ModuleSnapshot rest) {
    return withPredecessors(fresh, index, rest.modules).stream()
        .map(files -> files.stamps)
        .collect(Collectors.toSet());
  }

  /** Returns a fresh module, and those before it that it follows, directly or not. */
  private static List<ModuleFiles> withPredecessors(
      List<LinkedModule> fresh, int index, List<LinkedModule> others) {
    List<LinkedModule> earlier = new ArrayList<>(others);
    earlier.addAll(fresh.subList(0, index));
    Collections.reverse(earlier);
    List<LinkedModule> found = new ArrayList<>(List.of(fresh.get(index)));
    for (LinkedModule module : earlier) {
      if (found.stream().anyMatch(later -> later.references.follows(module.references))) {
        found.add(module);
      }
    }
    return found.stream().map(module -> module.files).toList();
  }

  static RuntimeException inUse(String name, List<String> users) {
    return new IllegalStateException(
        ModuleMessage.MODULE_IN_USE.format(name, String.join(", ", users)));
  }
}
