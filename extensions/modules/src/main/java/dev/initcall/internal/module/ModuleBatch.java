package dev.initcall.internal.module;

import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.message.Cycles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Modules that load together: their loaders, their requirements and their order. Runs nothing. */
final class ModuleBatch {
  private final Lineup present;
  private final List<Candidate> all = new ArrayList<>();
  private final Map<String, Candidate> byName = new LinkedHashMap<>();
  private final List<Candidate> order = new ArrayList<>();

  /** Makes a loader for each module. The caller must close those that it does not start. */
  ModuleBatch(List<ModuleFiles> modules, Lineup present, Host host) {
    this.present = present;
    Precedence forTables = Precedence.forTables(host);
    try {
      for (ModuleFiles files : modules) {
        admit(new Candidate(files, host, forTables));
      }
      connectRequirements();
      for (Candidate candidate : byName.values()) {
        candidate.discover(present.map());
        for (String type : candidate.unseenTypes()) {
          reportIfInAnotherModule(type, candidate);
        }
      }
      order.addAll(ModuleOrder.of(byName, new SymbolTable(present.map(), host.settings())));
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Returns every module, each after those that it depends on. */
  List<Candidate> inOrder() {
    return order;
  }

  /** Links each module after the ones before it, whatever their problems. */
  List<LinkedModule> linkAll(List<String> problems) {
    List<LinkedModule> linked = new ArrayList<>();
    LinkMap earlier = present.map();
    for (Candidate candidate : order) {
      if (candidate.equals(byName.get(candidate.name()))) {
        LinkedModule module = candidate.link(earlier);
        linked.add(module);
        earlier = earlier.with(module.image());
      }
      problems.addAll(candidate.problems);
    }
    return linked;
  }

  /** Returns the linked modules in the order to start them, or throws with every loader closed. */
  List<LinkedModule> linkAllOrThrow() {
    try {
      List<String> problems = new ArrayList<>();
      List<LinkedModule> linked = linkAll(problems);
      if (!problems.isEmpty()) {
        throw LinkProblems.exception(problems);
      }
      return linked;
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  void close() {
    for (Candidate candidate : all) {
      candidate.loader.close();
    }
  }

  private void admit(Candidate candidate) {
    all.add(candidate);
    Candidate twin = byName.get(candidate.name());
    if (candidate.files.archives.isEmpty()) {
      order.add(candidate); // Its real name is not known.
    } else if (twin != null) {
      candidate.problems.add(
          ModuleMessage.MODULE_TWICE.format(
              candidate.name(), twin.files.path, candidate.files.path));
      order.add(candidate);
    } else if (present.named(candidate.name()) != null) {
      candidate.problems.add(ModuleMessage.MODULE_LOADED.format(candidate.files));
      order.add(candidate);
    } else {
      byName.put(candidate.name(), candidate);
    }
  }

  private void connectRequirements() {
    Map<String, List<String>> requires = new HashMap<>();
    for (Candidate candidate : byName.values()) {
      if (!candidate.files.descriptor.requires().isEmpty()) {
        requires.put(candidate.name(), candidate.files.descriptor.requiredNames());
      }
    }
    if (requires.isEmpty()) {
      return;
    }
    // Loaders in a cycle would ask each other for ever. ModuleOrder reports the cycle.
    Set<String> inCycles = new HashSet<>();
    Cycles.in(requires).forEach(inCycles::addAll);
    for (Candidate candidate : byName.values()) {
      List<ModuleLoader> loaders = requiredBy(candidate);
      if (!inCycles.contains(candidate.name())) {
        candidate.loader.require(loaders);
      }
    }
  }

  private List<ModuleLoader> requiredBy(Candidate candidate) {
    List<ModuleLoader> loaders = new ArrayList<>();
    for (Descriptor.Requirement wanted : candidate.files.descriptor.requires()) {
      ModuleLoader loader = loaderOf(wanted.name());
      if (loader == null) {
        candidate.problems.add(
            ModuleMessage.MODULE_MISSING.format(
                candidate.files, wanted, suggestion(wanted.name(), candidate)));
        continue;
      }
      String version = loader.files.descriptor.version();
      if (!loader.files.descriptor.satisfies(wanted)) {
        ModuleMessage message =
            Descriptor.parse(version) == null
                ? ModuleMessage.MODULE_VERSION_UNKNOWN
                : ModuleMessage.MODULE_TOO_OLD;
        candidate.problems.add(
            message.format(
                candidate.files, wanted, loader.files, version == null ? "missing" : version));
      }
      if (!loaders.contains(loader)) {
        loaders.add(loader);
      }
    }
    return loaders;
  }

  /**
   * Refuses a module that uses a type of a module which it does not require. Its entry would load,
   * and then fail everyone who reads the section.
   */
  private void reportIfInAnotherModule(String type, Candidate user) {
    Stream.concat(
            present.modules().stream().map(module -> module.loader.files),
            byName.values().stream().map(other -> other.files))
        .filter(files -> files.holderOf(Archive.fileOf(type)) != null)
        .findFirst()
        .filter(holder -> !user.files.descriptor.requiredNames().contains(holder.name()))
        .ifPresent(
            holder ->
                user.problems.add(
                    ModuleMessage.MODULE_NOT_REQUIRED.format(user.files, type, holder.name())));
  }

  private @Nullable ModuleLoader loaderOf(String name) {
    Candidate candidate = byName.get(name);
    if (candidate != null) {
      return candidate.loader;
    }
    LinkedModule module = present.named(name);
    return module == null ? null : module.loader;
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
