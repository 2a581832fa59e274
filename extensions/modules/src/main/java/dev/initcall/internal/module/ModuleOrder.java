package dev.initcall.internal.module;

import dev.initcall.internal.message.Cycles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Orders modules that load together: each comes after those that it requires, and after those whose
 * symbols and initcalls it names. Ties keep the given order.
 */
final class ModuleOrder {
  private ModuleOrder() {}

  /** Returns the start order, and gives a problem to each module that is in a cycle. */
  static List<ModuleVersion> of(Collection<ModuleVersion> modules) {
    Map<ModuleVersion, List<ModuleVersion>> waiting = new LinkedHashMap<>();
    for (ModuleVersion module : modules) {
      List<ModuleVersion> followed = new ArrayList<>();
      for (ModuleVersion other : modules) {
        if (module.references.follows(other.references)) {
          followed.add(other);
        }
      }
      waiting.put(module, followed);
    }
    List<ModuleVersion> order = new ArrayList<>();
    while (!waiting.isEmpty()) {
      ModuleVersion next = next(waiting);
      waiting.remove(next);
      order.add(next);
    }
    return order;
  }

  /** Prefers a module that follows no waiting one, and then a module that needs no waiting one. */
  private static ModuleVersion next(Map<ModuleVersion, List<ModuleVersion>> waiting) {
    for (Map.Entry<ModuleVersion, List<ModuleVersion>> module : waiting.entrySet()) {
      if (Collections.disjoint(waiting.keySet(), module.getValue())) {
        return module.getKey();
      }
    }
    Map<ModuleVersion, List<ModuleVersion>> needs = new LinkedHashMap<>();
    for (ModuleVersion module : waiting.keySet()) {
      List<ModuleVersion> needed =
          waiting.keySet().stream()
              .filter(other -> module.references.needs(other.references))
              .toList();
      if (needed.isEmpty()) {
        return module;
      }
      needs.put(module, needed);
    }
    List<ModuleVersion> cycle = Cycles.in(needs).get(0);
    String problem = ModuleMessage.MODULE_CYCLE.format(Cycles.describe(cycle, needs));
    cycle.forEach(module -> module.problems.add(problem));
    return cycle.get(0);
  }
}
