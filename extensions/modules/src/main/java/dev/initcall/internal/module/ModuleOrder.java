package dev.initcall.internal.module;

import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Settings;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.message.Cycles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Orders modules that load together: each comes after those that it requires, and after those whose
 * symbols and initcalls it names. Ties keep the given order.
 */
final class ModuleOrder {
  private final Map<String, Candidate> modules;
  private final Map<String, List<String>> offerers = new HashMap<>();

  /** For each module that is not yet placed, those that should come first, needed or not. */
  private final Map<String, Set<String>> waiting = new LinkedHashMap<>();

  private ModuleOrder(Map<String, Candidate> modules) {
    this.modules = modules;
  }

  /**
   * Returns all modules in the order to load them. It fills in their dependencies, and gives a
   * problem to each that is in a cycle.
   */
  static List<Candidate> of(Map<String, Candidate> modules, LinkMap present, Settings settings) {
    for (Candidate module : modules.values()) {
      if (module.references.nameAnything()) {
        return new ModuleOrder(modules).sort(new SymbolTable(present, settings));
      }
    }
    return new ArrayList<>(modules.values());
  }

  private List<Candidate> sort(SymbolTable defined) {
    for (Candidate module : modules.values()) {
      waiting.put(module.name(), new HashSet<>());
      for (String name : module.references.offered()) {
        offerers.computeIfAbsent(name, key -> new ArrayList<>(1)).add(module.name());
      }
    }
    modules.values().forEach(module -> connect(module, defined));
    List<String> names = new ArrayList<>(modules.keySet());
    Map<String, List<Integer>> waiters = new HashMap<>();
    Queue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < names.size(); i++) {
      for (String awaited : awaitedBy(names.get(i))) {
        waiters.computeIfAbsent(awaited, key -> new ArrayList<>(1)).add(i);
      }
      if (awaitedBy(names.get(i)).isEmpty()) {
        ready.add(i);
      }
    }
    List<Candidate> order = new ArrayList<>();
    while (!waiting.isEmpty()) {
      String next = ready.isEmpty() ? breakTie() : names.get(ready.remove());
      waiting.remove(next);
      order.add(module(next));
      for (int waiter : waiters.getOrDefault(next, List.of())) {
        Set<String> awaited = waiting.get(names.get(waiter));
        if (awaited != null && awaited.remove(next) && awaited.isEmpty()) {
          ready.add(waiter);
        }
      }
    }
    return order;
  }

  private void connect(Candidate module, SymbolTable defined) {
    References references = module.references;
    Set<String> awaited = awaitedBy(module.name());
    for (String name : references.needed) {
      boolean hasFallback =
          name.startsWith(References.SYMBOL)
              && defined.get(name.substring(References.SYMBOL.length())) != null;
      (hasFallback ? awaited : module.dependencies).addAll(offerersOf(name));
    }
    references.wanted.forEach(name -> awaited.addAll(offerersOf(name)));
    references.after.forEach(name -> awaited.addAll(offerersOf(name)));
    awaited.remove(module.name());
    awaited.addAll(module.dependencies);
    for (String name : references.before) {
      offerersOf(name).forEach(later -> awaitedBy(later).add(module.name()));
    }
  }

  /**
   * Picks the next module when all are waiting: one that can do without the others, or else one in
   * a cycle.
   */
  private String breakTie() {
    Map<String, List<String>> unmet = new LinkedHashMap<>();
    for (String name : waiting.keySet()) {
      List<String> missing = new ArrayList<>(module(name).dependencies);
      missing.retainAll(waiting.keySet());
      if (missing.isEmpty()) {
        return name;
      }
      unmet.put(name, missing);
    }
    List<List<String>> cycles = Cycles.in(unmet);
    for (List<String> cycle : cycles) {
      String problem = ModuleMessage.MODULE_CYCLE.format(Cycles.describe(cycle, unmet));
      for (String name : cycle) {
        module(name).problems.add(problem);
      }
    }
    return cycles.get(0).get(0);
  }

  private List<String> offerersOf(String name) {
    return offerers.getOrDefault(name, List.of());
  }

  private Set<String> awaitedBy(String name) {
    return Objects.requireNonNull(waiting.get(name));
  }

  private Candidate module(String name) {
    return Objects.requireNonNull(modules.get(name));
  }
}
