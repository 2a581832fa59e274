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

/** A kernel's modules in start order, with the link map that they and the host make. Immutable. */
final class ModuleSnapshot {
  final List<LinkedModule> modules;

  /** If the host and the modules have several copies of an entry, this holds only the first. */
  final LinkMap map;

  /** Whether any module runs its own copy of an entry that the host or another module has. */
  final boolean hasDuplicateEntries;

  private final LinkMap host;

  /** Takes the map of the host alone. */
  ModuleSnapshot(LinkMap host) {
    this(host, List.of(), host, /* hasDuplicateEntries= */ false);
  }

  private ModuleSnapshot(
      LinkMap host, List<LinkedModule> modules, LinkMap map, boolean hasDuplicateEntries) {
    this.host = host;
    this.modules = modules;
    this.map = map;
    this.hasDuplicateEntries = hasDuplicateEntries;
  }

  ModuleSnapshot with(List<LinkedModule> added) {
    List<LinkedModule> all = new ArrayList<>(modules);
    all.addAll(added);
    LinkMap longer = map;
    boolean duplicates = hasDuplicateEntries;
    for (LinkedModule module : added) {
      longer = append(longer, module, module.image);
      duplicates |= module.duplicatesEntries;
    }
    return new ModuleSnapshot(host, all, longer, duplicates);
  }

  ModuleSnapshot without(Collection<LinkedModule> removed) {
    if (removed.isEmpty()) {
      return this;
    }
    List<LinkedModule> rest = new ArrayList<>(modules);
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
    for (LinkedModule module : modules) {
      view = append(view, module, module.image.without(hidden));
    }
    return view;
  }

  @Nullable LinkedModule named(String name) {
    for (LinkedModule module : modules) {
      if (module.name().equals(name)) {
        return module;
      }
    }
    return null;
  }

  List<String> names() {
    return modules.stream().map(LinkedModule::name).toList();
  }

  List<ModuleFiles> builds() {
    List<ModuleFiles> builds = new ArrayList<>();
    for (LinkedModule module : modules) {
      builds.add(module.files);
    }
    return builds;
  }

  /** Returns the names of the modules that keep one from being unloaded. */
  List<String> usersOf(ModuleFiles build) {
    return modules.stream()
        .filter(module -> module.uses.stream().anyMatch(used -> used.files.equals(build)))
        .map(LinkedModule::name)
        .toList();
  }

  /** Returns the named modules and all that depend on them, directly or not, in start order. */
  List<LinkedModule> withDependants(Collection<String> names) {
    if (names.isEmpty()) {
      return List.of();
    }
    List<LinkedModule> found = new ArrayList<>(modules);
    found.removeIf(module -> !names.contains(module.name()));
    for (int i = 0; i < found.size(); i++) {
      LinkedModule used = found.get(i);
      modules.stream().filter(it -> it.dependsOn(used) && !found.contains(it)).forEach(found::add);
    }
    return modules.stream().filter(found::contains).toList();
  }

  private static LinkMap append(LinkMap earlier, LinkedModule module, Image image) {
    return earlier.with(
        module.duplicatesEntries
            ? image.without(entry -> earlier.holderOf(Linker.identity(entry.row())) != null)
            : image);
  }
}
