package dev.initcall.internal.module;

import dev.initcall.internal.message.Cycles;
import java.util.ArrayList;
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

  /** Fills in the modules' dependencies, and gives a problem to each that is in a cycle. */
  static List<Candidate> of(List<Candidate> modules) {
    Map<Candidate, List<Candidate>> waiting = new LinkedHashMap<>();
    for (Candidate module : modules) {
      List<Candidate> awaited = new ArrayList<>();
      for (Candidate other : modules) {
        if (module.references.follows(other.references)) {
          awaited.add(other);
          if (module.references.needs(other.references)) {
            module.dependencies.add(other);
          }
        }
      }
      waiting.put(module, awaited);
    }
    List<Candidate> order = new ArrayList<>();
    while (!waiting.isEmpty()) {
      order.add(next(waiting));
      waiting.remove(order.get(order.size() - 1));
    }
    return order;
  }

  /**
   * Picks one that waits for none, else one that can do without the others, else one in a cycle.
   */
  private static Candidate next(Map<Candidate, List<Candidate>> waiting) {
    for (Map.Entry<Candidate, List<Candidate>> each : waiting.entrySet()) {
      if (Collections.disjoint(waiting.keySet(), each.getValue())) {
        return each.getKey();
      }
    }
    Map<Candidate, List<Candidate>> needs = new LinkedHashMap<>();
    for (Candidate module : waiting.keySet()) {
      if (Collections.disjoint(waiting.keySet(), module.dependencies)) {
        return module;
      }
      needs.put(module, module.dependencies);
    }
    List<Candidate> cycle = Cycles.in(needs).get(0);
    String problem = ModuleMessage.MODULE_CYCLE.format(Cycles.describe(cycle, needs));
    cycle.forEach(module -> module.problems.add(problem));
    return cycle.get(0);
  }
}
