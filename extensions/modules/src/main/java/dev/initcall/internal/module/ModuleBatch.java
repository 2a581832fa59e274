package dev.initcall.internal.module;

import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Modules that load together: their loaders, their requirements and their order. Runs nothing. */
final class ModuleBatch implements AutoCloseable {
  /** Every module, each after those that it depends on. */
  final List<Candidate> order;

  private final ModuleSnapshot present;
  private final Map<String, Candidate> byName = new LinkedHashMap<>();

  /** The loaders of the present modules, and of each candidate whose discovery has ended. */
  private final Map<String, ModuleLoader> loaders = new LinkedHashMap<>();

  private final Set<Candidate> visited = new HashSet<>();

  /** Takes files without problems. {@link #close} closes the loaders of modules not started. */
  ModuleBatch(Collection<ModuleFiles> modules, ModuleSnapshot present, Host host) {
    this.present = present;
    for (LinkedModule module : present.modules) {
      loaders.put(module.name(), module.loader);
    }
    try {
      for (ModuleFiles files : modules) {
        byName.put(files.name(), new Candidate(files, host));
      }
      for (Candidate candidate : byName.values()) {
        discover(candidate);
      }
      for (Candidate candidate : byName.values()) {
        requireTypesToBeVisible(candidate);
      }
      order = ModuleOrder.of(byName.values());
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Links each of some modules after the ones before it, whatever their problems. */
  static List<LinkedModule> link(List<Candidate> group, ModuleSnapshot earlier) {
    List<LinkedModule> linked = new ArrayList<>();
    for (Candidate candidate : group) {
      LinkedModule module = candidate.link(earlier);
      linked.add(module);
      earlier = earlier.with(List.of(module));
    }
    return linked;
  }

  /**
   * Gives the next version a problem if it lacks a library that the old one did not lack. The lack
   * might otherwise show only at the first request, when the old version has gone.
   */
  void requireLibrariesOf(ModuleFiles old) {
    Candidate next = byName.get(old.name());
    if (next != null) {
      for (Path library : next.files.librariesLeftOut) {
        if (old.librariesLeftOut.stream().noneMatch(it -> it.endsWith(library.getFileName()))) {
          next.problems.add(
              ModuleMessage.REPLACEMENT_LACKS_LIBRARY.format(next.files.descriptor, library));
        }
      }
    }
  }

  /** Returns the modules of this batch that cannot work without another of them. */
  List<Candidate> thatNeed(ModuleFiles build) {
    Candidate needed = byName.get(build.name());
    return order.stream()
        .filter(it -> needed != null && it.references.needs(needed.references))
        .toList();
  }

  void throwIfAnyProblem() {
    List<String> problems = new ArrayList<>();
    for (Candidate each : order) {
      problems.addAll(each.problems);
    }
    if (!problems.isEmpty()) {
      throw LinkProblems.exception(problems);
    }
  }

  @Override
  public void close() {
    for (Candidate candidate : byName.values()) {
      LinkedModule module = candidate.loader.module;
      if (module == null || !module.hasStarted) {
        candidate.loader.close();
      }
    }
  }

  /** Loads the tables of a module, after those of the modules that it requires. */
  private void discover(Candidate candidate) {
    if (!visited.add(candidate)) {
      return;
    }
    Descriptor user = candidate.files.descriptor;
    for (Map.Entry<String, String> wanted : user.requires.entrySet()) {
      Candidate sibling = byName.get(wanted.getKey());
      if (sibling != null) {
        discover(sibling);
      }
      // In a cycle the sibling has no loader here yet. ModuleOrder reports that.
      ModuleLoader loader = loaders.get(wanted.getKey());
      if (loader != null) {
        candidate.loader.required.add(loader);
        requireVersion(candidate, wanted.getValue(), loader.files.descriptor);
      } else if (sibling == null) {
        String least = wanted.getValue().isEmpty() ? "" : " >= " + wanted.getValue();
        candidate.problems.add(ModuleMessage.MODULE_MISSING.format(user, wanted.getKey(), least));
      }
    }
    for (ModuleLoader direct : List.copyOf(candidate.loader.required)) {
      candidate.loader.required.addAll(direct.required);
    }
    candidate.discover(present.map);
    loaders.put(user.name, candidate.loader);
  }

  private static void requireVersion(Candidate user, String least, Descriptor found) {
    if (!least.isEmpty() && Descriptor.compare(found.version, least) < 0) {
      ModuleMessage message =
          Descriptor.isComparable(found.version)
              ? ModuleMessage.MODULE_TOO_OLD
              : ModuleMessage.MODULE_VERSION_UNKNOWN;
      String version = Objects.requireNonNullElse(found.version, "missing");
      user.problems.add(
          message.format(user.files.descriptor, found.name + " >= " + least, found, version));
    }
  }

  /**
   * Gives a problem to a module that uses a type of a module which it does not require. Its entry
   * would load, and then fail everyone who reads the section.
   */
  private void requireTypesToBeVisible(Candidate user) {
    Descriptor descriptor = user.files.descriptor;
    for (String type : user.linkedTypes(LinkMap.EMPTY, /* withWeakImports= */ false)) {
      if (!user.loader.holds(type) && user.loader.outsideHolderOf(type) == null) {
        for (ModuleLoader other : loaders.values()) {
          String name = other.files.name();
          if (other.holds(type) && !descriptor.requires.containsKey(name)) {
            user.problems.add(ModuleMessage.MODULE_NOT_REQUIRED.format(descriptor, type, name));
          }
        }
      }
    }
  }
}
