package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.ModuleEvent;
import dev.initcall.internal.boot.CallResult;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.LinkProblems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts new versions of modules in place of the old ones, during the caller's turn. */
final class Replacement {
  private final RunningModules running;
  private final Lineup before;
  private final Map<String, ModuleFiles> incoming = new LinkedHashMap<>();

  /** The old versions, and the modules that depend on them. */
  private final List<LinkedModule> outgoing;

  /** Takes new versions of modules that are loaded. */
  Replacement(RunningModules running, List<ModuleFiles> versions) {
    this.running = running;
    before = running.lineup();
    outgoing = before.withDependants(versions.stream().map(ModuleFiles::name).toList());
    outgoing.forEach(module -> incoming.put(module.name(), module.loader.files));
    versions.forEach(files -> incoming.put(files.name(), files));
  }

  List<CallResult> run() {
    requireLibraries();
    Lineup rest = before.without(outgoing);
    List<LinkedModule> fresh = running.batch(List.copyOf(incoming.values()), rest).linkAllOrThrow();
    List<LinkedModule> stoppedFirst = before.withDependants(exclusiveNames());
    running.stop(stoppedFirst, before.map());
    outgoing.forEach(module -> module.loader.leaveJdkCache());
    List<CallResult> results;
    try {
      results = running.start(fresh, rest);
    } catch (RuntimeException | Error e) {
      if (!stoppedFirst.isEmpty()) {
        restart(stoppedFirst, e);
      }
      throw e;
    }
    running.show(rest.with(fresh), ModuleEvent.Kind.REPLACED, fresh);
    running.stop(outgoing, before.map());
    running.retire(outgoing);
    return results;
  }

  /**
   * A missing library may show only at the first request, when the old version has gone. So a new
   * version may lack only those that the old one did without.
   */
  private void requireLibraries() {
    List<String> problems = new ArrayList<>();
    for (LinkedModule old : outgoing) {
      ModuleFiles files = Objects.requireNonNull(incoming.get(old.name()));
      List<Path> spared =
          old.loader.files.librariesLeftOut.stream().map(Path::getFileName).toList();
      for (Path library : files.librariesLeftOut) {
        if (!spared.contains(library.getFileName())) {
          problems.add(ModuleMessage.REPLACEMENT_LACKS_LIBRARY.format(files, library));
        }
      }
    }
    if (!problems.isEmpty()) {
      throw LinkProblems.exception(problems);
    }
  }

  /** Returns the modules of which the old or the new copy allows no other beside it. */
  private List<String> exclusiveNames() {
    return outgoing.stream()
        .filter(
            old ->
                old.descriptor().isExclusive()
                    || Objects.requireNonNull(incoming.get(old.name())).descriptor.isExclusive())
        .map(LinkedModule::name)
        .toList();
  }

  /** Starts new copies of the old versions, since the stopped ones have used up their statics. */
  private void restart(List<LinkedModule> stopped, Throwable failure) {
    Lineup rest = before.without(stopped);
    List<ModuleFiles> files = stopped.stream().map(module -> module.loader.files).toList();
    try {
      List<LinkedModule> again = running.batch(files, rest).linkAllOrThrow();
      running.start(again, rest);
      running.show(rest.with(again), ModuleEvent.Kind.REPLACED, List.of());
      running.retire(stopped);
    } catch (RuntimeException | Error e) {
      running.show(rest, ModuleEvent.Kind.UNLOADED, stopped);
      running.discard(stopped);
      String message = ModuleMessage.MODULE_LOST.format(String.join(", ", Lineup.namesOf(stopped)));
      Log.failure(message, null);
      failure.addSuppressed(
          new IllegalStateException(message, e instanceof BootException ? null : e));
    }
  }
}
