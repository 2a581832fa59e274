package dev.initcall.internal.module;

import dev.initcall.BootException;
import dev.initcall.LinkException;
import dev.initcall.ModuleEvent;
import dev.initcall.internal.extension.Change;
import dev.initcall.internal.link.LinkProblems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads modules one by one, during the caller's turn. A failure takes only its dependants. */
final class EachLoad {
  private EachLoad() {}

  /** Returns what became of each module. The caller tells the listeners of the refused ones. */
  static List<Change> run(RunningModules running, List<ModuleFiles> modules) {
    List<Change> changes = new ArrayList<>();
    Set<String> loaded = new HashSet<>();
    List<Candidate> order = running.batch(modules, running.lineup()).inOrder();
    try {
      for (Candidate candidate : order) {
        try {
          load(running, candidate, loaded);
          loaded.add(candidate.name());
          changes.add(new Change(ModuleEvent.Kind.LOADED, candidate.name(), null));
        } catch (LinkException | BootException e) {
          changes.add(Change.refused(candidate.name(), e));
        }
      }
    } finally {
      for (Candidate untried : order.subList(changes.size(), order.size())) {
        untried.loader.close();
      }
    }
    return changes;
  }

  /** Returns the jars that stand for modules, leaving out hidden files and editors' lock files. */
  static List<Path> visibleJarsIn(Path directory) {
    List<Path> jars = ModuleSet.jarsIn(directory);
    jars.removeIf(jar -> ".~#".indexOf(String.valueOf(jar.getFileName()).charAt(0)) >= 0);
    return jars;
  }

  /** Returns the highest version of each module, and warns of the others. */
  static List<ModuleFiles> highestOf(List<ModuleFiles> all) {
    Map<Object, ModuleFiles> highest = new LinkedHashMap<>();
    for (ModuleFiles files : all) {
      // The name of a jar that cannot be read is not known.
      highest.merge(files.archives.isEmpty() ? files : files.name(), files, EachLoad::higher);
    }
    return List.copyOf(highest.values());
  }

  private static ModuleFiles higher(ModuleFiles one, ModuleFiles other) {
    if (one.versioned().compareTo(other.versioned()) < 0) {
      return higher(other, one);
    }
    one.versioned().warnOf(other.versioned());
    return one;
  }

  private static void load(RunningModules running, Candidate candidate, Set<String> loaded) {
    for (String dependency : candidate.dependencies) {
      if (!loaded.contains(dependency) && candidate.problems.isEmpty()) {
        candidate.problems.add(
            ModuleMessage.MODULE_DEPENDENCY_REFUSED.format(candidate.files, dependency));
      }
    }
    Lineup present = running.lineup();
    LinkedModule module = candidate.problems.isEmpty() ? candidate.link(present.map()) : null;
    if (module == null || !candidate.problems.isEmpty()) {
      candidate.loader.close();
      throw LinkProblems.exception(candidate.problems);
    }
    running.start(List.of(module), present);
    running.show(present.with(List.of(module)), ModuleEvent.Kind.LOADED, List.of(module));
  }
}
