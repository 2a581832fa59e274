package dev.initcall.internal.module;

import dev.initcall.internal.discover.Table;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkProblems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Modules that load together: their loaders, their requirements and their order. Runs nothing. */
final class ModuleBatch implements AutoCloseable {
  private final ModuleSnapshot present;
  private final List<Candidate> all = new ArrayList<>();
  private final Map<String, Candidate> byName = new LinkedHashMap<>();
  private final List<Candidate> order = new ArrayList<>();

  /** Maps each candidate whose discovery has begun to whether that has ended. */
  private final Map<Candidate, Boolean> discovered = new HashMap<>();

  /** Makes a loader for each module. {@link #close} closes those that have not started. */
  ModuleBatch(List<ModuleFiles> modules, ModuleSnapshot present, Host host) {
    this.present = present;
    Set<String> hostTables = new HashSet<>();
    for (Table table : host.found().tables()) {
      hostTables.add(table.code().getClass().getName());
    }
    try {
      for (ModuleFiles files : modules) {
        admit(new Candidate(files, host, hostTables));
      }
      for (Candidate candidate : byName.values()) {
        discover(candidate);
        for (String type : candidate.unseenTypes()) {
          reportIfInAnotherModule(type, candidate);
        }
      }
      order.addAll(ModuleOrder.of(byName, present.map, host.settings()));
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Returns every module, each after those that it depends on. */
  List<Candidate> inOrder() {
    return order;
  }

  /** Links each of some modules after the ones before it, whatever their problems. */
  List<LinkedModule> link(List<Candidate> group, ModuleSnapshot earlier) {
    List<LinkedModule> linked = new ArrayList<>();
    for (Candidate candidate : group) {
      if (candidate.equals(byName.get(candidate.name()))) {
        LinkedModule module = candidate.link(earlier);
        linked.add(module);
        earlier = earlier.with(List.of(module));
      }
    }
    return linked;
  }

  /**
   * A missing library may show only at the first request, when the old version has gone. So a new
   * version may lack only those that the old one did without.
   */
  void requireLibrariesOf(ModuleFiles old) {
    Candidate next = byName.get(old.name());
    if (next != null) {
      for (Path library : next.files.librariesLeftOut) {
        if (old.librariesLeftOut.stream().noneMatch(it -> it.endsWith(library.getFileName()))) {
          next.problems.add(ModuleMessage.REPLACEMENT_LACKS_LIBRARY.format(next.files, library));
        }
      }
    }
  }

  List<String> problems() {
    List<String> problems = new ArrayList<>();
    for (Candidate candidate : order) {
      problems.addAll(candidate.problems);
    }
    return problems;
  }

  void throwIfAnyProblem() {
    if (!problems().isEmpty()) {
      throw LinkProblems.exception(problems());
    }
  }

  @Override
  public void close() {
    for (Candidate candidate : all) {
      LinkedModule module = candidate.loader.module;
      if (module == null || !module.hasStarted) {
        candidate.loader.close();
      }
    }
  }

  private void admit(Candidate candidate) {
    all.add(candidate);
    Candidate twin = byName.get(candidate.name());
    if (candidate.files.archives.isEmpty() || present.named(candidate.name()) != null) {
      order.add(candidate); // Its files say why it is refused.
    } else if (twin != null) {
      candidate.problems.add(
          ModuleMessage.MODULE_TWICE.format(
              candidate.name(), twin.files.path, candidate.files.path));
      order.add(candidate);
    } else {
      byName.put(candidate.name(), candidate);
    }
  }

  /** A module's classes depend on those of the modules that it requires, so those come first. */
  private void discover(Candidate candidate) {
    if (discovered.putIfAbsent(candidate, false) != null) {
      return;
    }
    List<ModuleLoader> loaders = new ArrayList<>();
    for (Descriptor.Requirement wanted : candidate.files.descriptor.requires()) {
      Candidate sibling = byName.get(wanted.name());
      LinkedModule running = present.named(wanted.name());
      if (sibling != null) {
        discover(sibling);
        checkVersion(candidate, wanted, sibling.files);
        // Loaders in a cycle would ask each other for ever. ModuleOrder reports the cycle.
        if (discovered.getOrDefault(sibling, false)) {
          loaders.add(sibling.loader);
        }
      } else if (running != null) {
        checkVersion(candidate, wanted, running.loader.files);
        loaders.add(running.loader);
      } else {
        candidate.problems.add(
            ModuleMessage.MODULE_MISSING.format(
                candidate.files, wanted, suggestion(wanted.name(), candidate)));
      }
    }
    candidate.loader.require(loaders);
    candidate.discover(present.map);
    discovered.put(candidate, true);
  }

  private static void checkVersion(Candidate user, Descriptor.Requirement wanted, ModuleFiles got) {
    String version = got.descriptor.version();
    if (!got.descriptor.satisfies(wanted)) {
      ModuleMessage message =
          Descriptor.isComparable(version)
              ? ModuleMessage.MODULE_TOO_OLD
              : ModuleMessage.MODULE_VERSION_UNKNOWN;
      user.problems.add(
          message.format(user.files, wanted, got, version == null ? "missing" : version));
    }
  }

  /**
   * Refuses a module that uses a type of a module which it does not require. Its entry would load,
   * and then fail everyone who reads the section.
   */
  private void reportIfInAnotherModule(String type, Candidate user) {
    Stream.concat(
            present.modules.stream().map(module -> module.loader),
            byName.values().stream().map(other -> other.loader))
        .filter(loader -> loader.holds(type))
        .findFirst()
        .map(loader -> loader.files.name())
        .filter(holder -> !user.files.descriptor.requiredNames().contains(holder))
        .ifPresent(
            holder ->
                user.problems.add(
                    ModuleMessage.MODULE_NOT_REQUIRED.format(user.files, type, holder)));
  }

  /** A file's name often carries its version, and then it is not the name that others expect. */
  private String suggestion(String wanted, Candidate asker) {
    return Stream.concat(present.names().stream(), byName.keySet().stream())
        .filter(
            name ->
                !name.equals(asker.name())
                    && name.regionMatches(true, 0, wanted, 0, wanted.length()))
        .findFirst()
        .map(
            name ->
                ". If \"" + name + "\" is meant, give it the attribute Initcall-Module: " + wanted)
        .orElse("");
  }
}
