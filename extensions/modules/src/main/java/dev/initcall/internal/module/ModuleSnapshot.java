package dev.initcall.internal.module;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Linker;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's modules in start order, with the link map that they and the host make. Immutable.
 *
 * @param host the map of the host alone
 * @param map if the host and the modules have several copies of an entry, this holds only the first
 * @param hasDuplicateEntries whether any module runs its own copy of an entry that the host or
 *     another module has
 */
record ModuleSnapshot(
    LinkMap host, List<ModuleVersion> modules, LinkMap map, boolean hasDuplicateEntries) {
  ModuleSnapshot(LinkMap host) {
    this(host, List.of(), host, /* hasDuplicateEntries= */ false);
  }

  ModuleSnapshot with(List<ModuleVersion> added) {
    List<ModuleVersion> all = new ArrayList<>(modules);
    all.addAll(added);
    LinkMap longer = map;
    boolean duplicates = hasDuplicateEntries;
    for (ModuleVersion module : added) {
      longer = append(longer, module, module.image());
      duplicates |= module.duplicatesEntries;
    }
    return new ModuleSnapshot(host, all, longer, duplicates);
  }

  ModuleSnapshot without(Collection<ModuleVersion> removed) {
    if (removed.isEmpty()) {
      return this;
    }
    List<ModuleVersion> rest = new ArrayList<>(modules);
    rest.removeAll(removed);
    return new ModuleSnapshot(host).with(rest);
  }

  /** Returns the map as one module sees it: its own copy of a library's entries, and no other. */
  LinkMap mapFor(ModuleLoader viewer) {
    return hasDuplicateEntries ? withoutOtherCopies(viewer) : map;
  }

  LinkMap withoutOtherCopies(ModuleLoader viewer) {
    Predicate<Entry> hidden = entry -> Views.hides(viewer, entry);
    LinkMap view = LinkMap.EMPTY.with(host.images().get(0).without(hidden));
    for (ModuleVersion module : modules) {
      view = append(view, module, module.image().without(hidden));
    }
    return view;
  }

  @Nullable ModuleVersion named(String name) {
    for (ModuleVersion module : modules) {
      if (module.name().equals(name)) {
        return module;
      }
    }
    return null;
  }

  List<String> names() {
    return modules.stream().map(ModuleVersion::name).toList();
  }

  List<ModuleFiles> builds() {
    List<ModuleFiles> builds = new ArrayList<>();
    for (ModuleVersion module : modules) {
      builds.add(module.files);
    }
    return builds;
  }

  /** Returns the names of the modules that keep one from being unloaded. */
  List<String> usersOf(ModuleVersion used) {
    return modules.stream().filter(it -> it.uses.contains(used)).map(ModuleVersion::name).toList();
  }

  /** Returns why a module cannot be unloaded, or null if no other uses it. */
  @Nullable RuntimeException refusalToUnload(ModuleVersion module) {
    String users = String.join(", ", usersOf(module));
    return users.isEmpty()
        ? null
        : new IllegalStateException(ModuleMessage.MODULE_IN_USE.format(module.name(), users));
  }

  /** Returns the named modules and all that depend on them, directly or not, in start order. */
  List<ModuleVersion> withDependants(Collection<String> names) {
    if (names.isEmpty()) {
      return List.of();
    }
    List<ModuleVersion> found = new ArrayList<>(modules);
    found.removeIf(module -> !names.contains(module.name()));
    for (int i = 0; i < found.size(); i++) {
      ModuleVersion used = found.get(i);
      modules.stream().filter(it -> it.dependsOn(used) && !found.contains(it)).forEach(found::add);
    }
    return modules.stream().filter(found::contains).toList();
  }

  private static LinkMap append(LinkMap earlier, ModuleVersion module, Image image) {
    return earlier.with(
        module.duplicatesEntries
            ? image.without(entry -> earlier.holderOf(Linker.identity(entry.row())) != null)
            : image);
  }
}
