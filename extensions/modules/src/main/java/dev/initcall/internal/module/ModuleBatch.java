package dev.initcall.internal.module;

import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Modules that load together: their requirements, their order and their links. Runs nothing. */
final class ModuleBatch {
  /** Every module, each after those that it depends on. */
  final List<ModuleVersion> order;

  private final ModuleSnapshot present;
  private final Map<String, ModuleVersion> byName = new LinkedHashMap<>();

  /** The present modules, and each one of this batch whose discovery has ended. */
  private final Map<String, ModuleVersion> discovered = new LinkedHashMap<>();

  private final Set<ModuleVersion> visited = new HashSet<>();

  /** Makes a new version of each build. The builds have no problems. */
  ModuleBatch(Collection<ModuleFiles> builds, ModuleSnapshot present, Host host) {
    this.present = present;
    for (ModuleVersion module : present.modules()) {
      discovered.put(module.name(), module);
    }
    for (ModuleFiles files : builds) {
      byName.put(files.name(), new ModuleVersion(files, host));
    }
    for (ModuleVersion module : byName.values()) {
      discover(module);
    }
    for (ModuleVersion module : byName.values()) {
      requireTypesToBeVisible(module);
    }
    order = ModuleOrder.of(byName.values());
  }

  /** Links each of some modules after the ones before it, and returns the problems of all. */
  static List<String> link(List<ModuleVersion> group, ModuleSnapshot earlier) {
    List<String> problems = new ArrayList<>();
    for (ModuleVersion module : group) {
      module.link(earlier);
      problems.addAll(module.problems);
      earlier = earlier.with(List.of(module));
    }
    return problems;
  }

  static void throwIfAny(List<String> problems) {
    if (!problems.isEmpty()) {
      throw LinkProblems.exception(problems);
    }
  }

  /** Loads the tables of a module, after those of the modules that it requires. */
  private void discover(ModuleVersion module) {
    if (!visited.add(module)) {
      return;
    }
    Descriptor user = module.files.descriptor;
    for (Map.Entry<String, String> wanted : user.requires.entrySet()) {
      ModuleVersion sibling = byName.get(wanted.getKey());
      if (sibling != null) {
        discover(sibling);
      }
      // In a cycle the sibling's discovery has not ended. ModuleOrder reports that.
      ModuleVersion required = discovered.get(wanted.getKey());
      if (required != null) {
        module.uses.add(required);
        module.loader.required.add(required.loader);
        requireVersion(module, wanted.getValue(), required.files.descriptor);
      } else if (sibling == null) {
        String least = wanted.getValue().isEmpty() ? "" : " >= " + wanted.getValue();
        module.problems.add(ModuleMessage.MODULE_MISSING.format(user, wanted.getKey(), least));
      }
    }
    for (ModuleVersion direct : module.uses) {
      module.loader.required.addAll(direct.loader.required);
    }
    module.discover(present.map());
    discovered.put(user.name, module);
  }

  private static void requireVersion(ModuleVersion user, String least, Descriptor found) {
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
  private void requireTypesToBeVisible(ModuleVersion user) {
    Descriptor descriptor = user.files.descriptor;
    for (String type : user.linkedTypes(LinkMap.EMPTY, /* withWeakImports= */ false)) {
      if (!user.loader.holds(type) && user.loader.outsideHolderOf(type) == null) {
        for (ModuleVersion other : discovered.values()) {
          String name = other.name();
          if (other.loader.holds(type) && !descriptor.requires.containsKey(name)) {
            user.problems.add(ModuleMessage.MODULE_NOT_REQUIRED.format(descriptor, type, name));
          }
        }
      }
    }
  }
}
