package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.ModuleEvent;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.run.CallResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Brings the running modules to a {@link Desired} state, during the caller's change. Every way to
 * load, replace or unload goes through here.
 *
 * <p>Each attempt plans all that is still to do. If a part of it fails, the change that is to blame
 * is set aside, and the next attempt plans without it. A change is known by its {@link
 * ModuleFiles}: those that should come, or those that should go.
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

  /** The sound builds of each module, the highest first. */
  private final Map<String, List<ModuleFiles>> builds = new LinkedHashMap<>();

  private final Set<ModuleFiles> refused = new HashSet<>();

  /** The changes that are set aside although another change may be the one at fault. */
  private final Set<ModuleFiles> suspected = new HashSet<>();

  // The changes that the present attempt makes.
  private final List<ModuleFiles> incoming = new ArrayList<>();
  private final List<LinkedModule> removed = new ArrayList<>();

  private boolean hasChanged;

  private Reconciliation(RunningModules running, Desired desired) {
    this.running = running;
    this.desired = desired;
  }

  static Reconciliation reconcile(RunningModules running, Desired desired) {
    Reconciliation work = new Reconciliation(running, desired);
    if (desired.isAllOrNothing()) {
      while (!work.attempt(desired.modules(), desired.removed())) {
        // Another thread has changed the modules, so the plan is made again.
      }
    } else {
      work.reconcileEach();
    }
    return work;
  }

  private void reconcileEach() {
    for (ModuleFiles files : desired.modules()) {
      if (files.problems.isEmpty()) {
        builds.computeIfAbsent(files.name(), name -> new ArrayList<>()).add(files);
      } else {
        outcomes.put(files, Change.refused(files.name(), LinkProblems.exception(files.problems)));
      }
    }
    builds.values().forEach(rivals -> rivals.sort(ModuleFiles.highestFirst()));
    // What was refused may work beside the modules that have started since.
    do {
      hasChanged = false;
      refused.clear();
      suspected.clear();
      while (!running.isClosing()
          && !attempt(
              builds.values().stream().flatMap(rivals -> best(rivals).stream()).toList(),
              desired.removed().stream().filter(this::isOpen).toList())) {
        // The attempt has set one more change aside.
      }
    } while (hasChanged && !wasHeldUp && !(refused.isEmpty() && suspected.isEmpty()));
    builds.values().forEach(this::warnOfLowerBuilds);
    outcomes.forEach(
        (files, outcome) -> {
          if (outcome.error() != null && files.isNews(outcome.error().toString())) {
            running.report(outcome);
          }
        });
  }

  /** Returns false if a part failed or the modules changed meanwhile, so that work is left. */
  private boolean attempt(List<ModuleFiles> wanted, List<ModuleFiles> unwanted) {
    ModuleSnapshot before = running.snapshot();
    incoming.clear();
    incoming.addAll(wanted);
    removed.clear();
    Set<String> restarted = new HashSet<>();
    Set<String> wantedNames = new HashSet<>();
    for (ModuleFiles files : wanted) {
      if (files.problems.isEmpty()) {
        wantedNames.add(files.name());
      }
    }
    for (LinkedModule module : before.modules) {
      if (unwanted.contains(module.loader.files)) {
        removed.add(module);
        restarted.add(module.name());
      } else if (wantedNames.contains(module.name()) && !incoming.remove(module.loader.files)) {
        restarted.add(module.name());
      }
    }
    while (true) {
      // A module that only needed an unloaded one has started, so it stays as it is.
      List<LinkedModule> outgoing =
          desired.isAllOrNothing() && !removed.isEmpty()
              ? List.copyOf(removed)
              : before.withDependants(restarted);
      ModuleSnapshot rest = before.without(outgoing);
      try (ModuleBatch batch = new ModuleBatch(filesToStart(outgoing), rest, running.host())) {
        if (!restarted.addAll(mustStartAfter(batch, rest))) {
          return apply(batch, outgoing);
        }
      }
    }
  }

  /** Returns the next build of each outgoing module that stays, and then the new modules. */
  private List<ModuleFiles> filesToStart(List<LinkedModule> outgoing) {
    Set<ModuleFiles> files = new LinkedHashSet<>();
    for (LinkedModule old : outgoing) {
      if (!removed.contains(old)) {
        files.add(
            incoming.stream()
                .filter(next -> next.name().equals(old.name()))
                .findFirst()
                .orElse(old.loader.files));
      }
    }
    files.addAll(incoming);
    return new ArrayList<>(files);
  }

  /**
   * Returns the running modules that have to start again: those that a replaced module names in
   * {@code before}, and desired ones that would have followed a newcomer, had it been there first.
   */
  private Set<String> mustStartAfter(ModuleBatch batch, ModuleSnapshot rest) {
    Set<String> names = new HashSet<>();
    for (Candidate candidate : batch.inOrder()) {
      References next = candidate.references;
      boolean isReplacement = isRunning(candidate);
      for (LinkedModule module : rest.modules) {
        boolean isDesired =
            builds.getOrDefault(module.name(), List.of()).contains(module.loader.files);
        // A mere order concerns only a module that was not there when this one started.
        boolean wouldFollow =
            isReplacement ? module.references.linksTo(next) : module.references.follows(next);
        if ((isReplacement && next.precedes(module.references))
            || (isDesired && wouldFollow && incoming.contains(candidate.files))) {
          names.add(module.name());
        }
      }
    }
    return names;
  }

  /** All that takes the place of running modules switches at once. Newcomers follow one by one. */
  private boolean apply(ModuleBatch batch, List<LinkedModule> outgoing) {
    List<Candidate> order = batch.inOrder();
    int together = order.size();
    while (!desired.isAllOrNothing() && together > 0 && !isRunning(order.get(together - 1))) {
      together--;
    }
    boolean succeeded =
        (together == 0 && outgoing.isEmpty()) || start(batch, order.subList(0, together), outgoing);
    for (int i = together; succeeded && i < order.size(); i++) {
      succeeded = start(batch, List.of(order.get(i)), List.of());
    }
    return succeeded;
  }

  private Optional<ModuleFiles> best(List<ModuleFiles> rivals) {
    return rivals.stream().filter(this::isOpen).findFirst();
  }

  private boolean isOpen(ModuleFiles change) {
    return !refused.contains(change) && !suspected.contains(change);
  }

  private boolean isRunning(Candidate candidate) {
    return running.snapshot().named(candidate.name()) != null;
  }

  private void warnOfLowerBuilds(List<ModuleFiles> rivals) {
    LinkedModule module = rivals.size() < 2 ? null : running.snapshot().named(rivals.get(0).name());
    int taken = module == null ? -1 : rivals.indexOf(module.loader.files);
    for (int i = taken + 1; taken >= 0 && i < rivals.size(); i++) {
      ModuleFiles lower = rivals.get(i);
      String warning =
          ModuleMessage.MODULE_TWO_VERSIONS.format(
              lower.name(), rivals.get(taken).withVersion(), lower.withVersion());
      outcomes.remove(lower);
      if (lower.isNews(warning)) {
        Log.warning(warning);
      }
    }
  }

  /** Starts a part of a batch as one, in place of the outgoing modules. */
  private boolean start(ModuleBatch batch, List<Candidate> group, List<LinkedModule> outgoing) {
    ModuleSnapshot rest = running.snapshot().without(outgoing);
    for (LinkedModule old : outgoing) {
      batch.requireLibrariesOf(old.loader.files);
    }
    List<LinkedModule> fresh = batch.link(group, rest);
    if (desired.isAllOrNothing()) {
      batch.throwIfAnyProblem();
      return exchange(outgoing, fresh);
    }
    for (Candidate candidate : group) {
      if (!candidate.problems.isEmpty()) {
        return blame(batch, group, candidate, LinkProblems.exception(candidate.problems));
      }
      // Initcalls have effects, so those that failed run again only in other company.
      if (candidate.files.failedAfter != null
          && candidate.files.failedAfter.equals(idsOfPredecessors(candidate, group, rest))) {
        return blame(batch, group, candidate, null);
      }
    }
    try {
      return exchange(outgoing, fresh);
    } catch (BootException e) {
      Candidate failed = group.get((int) fresh.stream().filter(each -> each.hasStarted).count());
      failed.files.failedAfter = idsOfPredecessors(failed, group, rest);
      return blame(batch, group, failed, e);
    } catch (IllegalStateException e) {
      if (!running.isCallerChanging()) {
        throw e; // The kernel has closed during the wait.
      }
      wasHeldUp = true;
      return blame(batch, group, group.get(0), e);
    }
  }

  private boolean exchange(List<LinkedModule> outgoing, List<LinkedModule> fresh) {
    List<CallResult> ran = new Exchange(running, outgoing, fresh).run();
    if (ran == null) {
      return false;
    }
    results.addAll(ran);
    hasChanged = true;
    for (LinkedModule module : removed) {
      outcomes.remove(module.loader.files);
    }
    removed.clear();
    for (LinkedModule module : fresh) {
      ModuleFiles files = module.loader.files;
      files.failedAfter = null;
      files.reported = "";
      outcomes.put(files, new Change(ModuleEvent.Kind.LOADED, files.name(), null));
    }
    return true;
  }

  /**
   * Sets aside the change that a module's failure is put down to: its own, or else the last one
   * that made it start again. Returns false, since work is left.
   *
   * @param error null if the failure is known already
   */
  private boolean blame(
      ModuleBatch batch,
      List<Candidate> group,
      Candidate failed,
      @Nullable RuntimeException error) {
    List<ModuleFiles> causes = predecessors(failed, group, removed);
    causes.add(failed.files);
    List<ModuleFiles> changes = new ArrayList<>();
    removed.forEach(module -> changes.add(module.loader.files));
    group.stream().map(each -> each.files).filter(incoming::contains).forEach(changes::add);
    if (changes.isEmpty()) {
      changes.addAll(incoming);
    } else if (!Collections.disjoint(changes, causes)) {
      changes.retainAll(causes);
    }
    ModuleFiles culprit = changes.get(changes.size() - 1);
    if (changes.size() > 1) {
      suspected.add(culprit);
    } else {
      suspected.clear();
      refused.add(culprit);
    }
    List<String> users = running.snapshot().usersOf(culprit.name());
    if (error != null) {
      boolean isInUse = desired.removed().contains(culprit) && !users.isEmpty();
      outcomes.put(
          culprit, Change.refused(culprit.name(), isInUse ? inUse(culprit.name(), users) : error));
    }
    refuseDependants(batch, culprit, changes.size() > 1 ? suspected : refused);
    return false;
  }

  /** Without this, a module that needs the culprit would load, and skip its initcall. */
  private void refuseDependants(ModuleBatch batch, ModuleFiles culprit, Set<ModuleFiles> setAside) {
    List<String> lost = new ArrayList<>(List.of(culprit.name()));
    for (int i = 0; i < lost.size(); i++) {
      String name = lost.get(i);
      if (running.snapshot().named(name) != null
          || best(builds.getOrDefault(name, List.of())).isPresent()) {
        continue;
      }
      for (Candidate each : batch.inOrder()) {
        if (each.dependencies.contains(name)
            && incoming.contains(each.files)
            && setAside.add(each.files)) {
          String problem = ModuleMessage.MODULE_DEPENDENCY_REFUSED.format(each.files, name);
          outcomes.put(each.files, Change.refused(each.name(), new LinkException(problem)));
          lost.add(each.name());
        }
      }
    }
  }

  private Set<Long> idsOfPredecessors(
      Candidate candidate, List<Candidate> group, ModuleSnapshot rest) {
    return predecessors(candidate, group, rest.modules).stream()
        .map(files -> files.id)
        .collect(Collectors.toSet());
  }

  /** Returns those of the group and of some others that a candidate follows, directly or not. */
  private List<ModuleFiles> predecessors(
      Candidate candidate, List<Candidate> group, List<LinkedModule> others) {
    Map<References, ModuleFiles> unseen = new LinkedHashMap<>();
    others.forEach(module -> unseen.put(module.references, module.loader.files));
    group.subList(0, group.indexOf(candidate)).forEach(it -> unseen.put(it.references, it.files));
    List<ModuleFiles> found = new ArrayList<>();
    for (Deque<References> open = new ArrayDeque<>(List.of(candidate.references));
        !open.isEmpty(); ) {
      for (References earlier : unseen.keySet().stream().filter(open.remove()::follows).toList()) {
        found.add(unseen.remove(earlier));
        open.add(earlier);
      }
    }
    return found;
  }

  static RuntimeException inUse(String name, List<String> users) {
    return new IllegalStateException(
        ModuleMessage.MODULE_IN_USE.format(name, String.join(", ", users)));
  }
}
