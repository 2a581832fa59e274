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
  static List<Candidate> of(Collection<Candidate> modules) {
    Map<Candidate, List<Candidate>> waiting = new LinkedHashMap<>();
    for (Candidate module : modules) {
      List<Candidate> followed = new ArrayList<>();
      for (Candidate other : modules) {
        if (module.references.follows(other.references)) {
          followed.add(other);
        }
      }
      waiting.put(module, followed);
    }
    List<Candidate> order = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Candidate next = next(waiting);
      waiting.remove(next);
      order.add(next);
    }
    return order;
  }

  /** Prefers a module that follows no waiting one, and then a module that needs no waiting one. */
  private static Candidate next(Map<Candidate, List<Candidate>> waiting) {
    for (Map.Entry<Candidate, List<Candidate>> module : waiting.entrySet()) {
      if (Collections.disjoint(waiting.keySet(), module.getValue())) {
        return module.getKey();
      }
    }
    Map<Candidate, List<Candidate>> needs = new LinkedHashMap<>();
    for (Candidate module : waiting.keySet()) {
      List<Candidate> needed =
          waiting.keySet().stream()
              .filter(other -> module.references.needs(other.references))
              .toList();
      if (needed.isEmpty()) {
        return module;
      }
      needs.put(module, needed);
    }
    List<Candidate> cycle = Cycles.in(needs).get(0);
    String problem = ModuleMessage.MODULE_CYCLE.format(Cycles.describe(cycle, needs));
    cycle.forEach(module -> module.problems.add(problem));
    return cycle.get(0);
  }
}
