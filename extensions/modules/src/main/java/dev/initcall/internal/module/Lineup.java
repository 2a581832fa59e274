package dev.initcall.internal.module;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kernel's modules in start order, with the link map that they and the host make. Immutable.
 *
 * @param map ends with the images of {@code modules}
 */
record Lineup(List<LinkedModule> modules, LinkMap map) {
  Lineup with(List<LinkedModule> added) {
    List<LinkedModule> all = new ArrayList<>(modules);
    all.addAll(added);
    LinkMap longer = map;
    for (LinkedModule module : added) {
      longer = longer.with(module.image());
    }
    return new Lineup(all, longer);
  }

  Lineup without(Collection<LinkedModule> removed) {
    List<LinkedModule> rest = new ArrayList<>(modules);
    Set<Image> images = new HashSet<>();
    for (LinkedModule module : removed) {
      rest.remove(module);
      images.add(module.image());
    }
    return new Lineup(rest, map.without(images));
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
    return namesOf(modules);
  }

  /** Returns the names of the modules that keep one from being unloaded. */
  List<String> usersOf(String name) {
    return modules.stream()
        .filter(module -> module.uses().contains(name))
        .map(LinkedModule::name)
        .toList();
  }

  /** Returns the named modules and all that depend on them, directly or not, in start order. */
  List<LinkedModule> withDependants(Collection<String> names) {
    Set<String> affected = new HashSet<>(names);
    // A module that was needed may have been unloaded and loaded again, after its dependant.
    for (int before = -1; before != affected.size(); ) {
      before = affected.size();
      for (LinkedModule module : modules) {
        if (module.dependsOnAny(affected)) {
          affected.add(module.name());
        }
        if (affected.contains(module.name())) {
          affected.addAll(startingAfter(module));
        }
      }
    }
    return modules.stream().filter(module -> affected.contains(module.name())).toList();
  }

  /**
   * Returns the modules that this one names in {@code before}. They must start again with it, since
   * it must start first.
   */
  private List<String> startingAfter(LinkedModule module) {
    return module.image().initcalls().stream()
        .filter(Entry::isPresent)
        .flatMap(initcall -> initcall.row().before().stream())
        .flatMap(name -> Stream.of(name, name.replace('$', '.')))
        .flatMap(name -> map.initcallsNamed(name).stream())
        .flatMap(later -> Stream.ofNullable(later.module()))
        .toList();
  }

  static List<String> namesOf(List<LinkedModule> modules) {
    List<String> names = new ArrayList<>();
    for (LinkedModule module : modules) {
      names.add(module.name());
    }
    return names;
  }
}
