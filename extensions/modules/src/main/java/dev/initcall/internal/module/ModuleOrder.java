package dev.initcall.internal.module;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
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
  private final SymbolTable defined;
  private final Map<String, List<String>> exporters = new HashMap<>();
  private final Map<String, List<String>> declarers = new HashMap<>();

  /** For each module that is not yet placed, those that should come first, needed or not. */
  private final Map<String, Set<String>> waiting = new LinkedHashMap<>();

  private boolean isIndexed;

  private ModuleOrder(Map<String, Candidate> modules, SymbolTable defined) {
    this.modules = modules;
    this.defined = defined;
  }

  /**
   * Returns all modules in the order to load them. It fills in their dependencies, and gives a
   * problem to each that is in a cycle.
   *
   * @param defined the symbols that the kernel has already
   */
  static List<Candidate> of(Map<String, Candidate> modules, SymbolTable defined) {
    ModuleOrder order = new ModuleOrder(modules, defined);
    for (String name : modules.keySet()) {
      order.waiting.put(name, new HashSet<>());
    }
    for (Candidate module : modules.values()) {
      order.connect(module);
    }
    for (Set<String> awaited : order.waiting.values()) {
      if (!awaited.isEmpty()) {
        return order.sort();
      }
    }
    return new ArrayList<>(modules.values());
  }

  private void connect(Candidate module) {
    Set<String> awaited = awaitedBy(module.name());
    for (String name : module.files.descriptor.requiredNames()) {
      if (modules.containsKey(name)) {
        module.dependencies.add(name);
      }
    }
    for (Row row : module.liveRows) {
      if (row.hasAttributes()) {
        connect(module, row, awaited);
      }
    }
    awaited.addAll(module.dependencies);
  }

  private void connect(Candidate module, Row row, Set<String> awaited) {
    for (String name : row.needs()) {
      addOthers(module, find(declarers, name), module.dependencies);
    }
    for (String name : row.after()) {
      addOthers(module, find(declarers, name), awaited);
      addOthers(module, find(declarers, name.replace('$', '.')), awaited);
    }
    for (String name : row.before()) {
      for (String spelling : List.of(name, name.replace('$', '.'))) {
        for (String later : find(declarers, spelling)) {
          addOthers(module(later), List.of(module.name()), awaitedBy(later));
        }
      }
    }
    for (Parameter wanted : row.parameters()) {
      List<String> owners = find(exporters, wanted.symbol());
      if (!owners.isEmpty()) {
        boolean hasFallback =
            owners.contains(module.name()) || defined.get(wanted.symbol()) != null;
        addOthers(module, owners, wanted.isWeak() || hasFallback ? awaited : module.dependencies);
      }
    }
  }

  /** The indexes are filled for the first row that refers to anything. */
  private List<String> find(Map<String, List<String>> index, String name) {
    if (!isIndexed) {
      isIndexed = true;
      for (Candidate module : modules.values()) {
        index(module);
      }
    }
    return index.getOrDefault(name, List.of());
  }

  private void index(Candidate module) {
    for (Row row : module.liveRows) {
      if (row.section().equals(Sections.SYMBOLS)) {
        add(exporters, row.givenName(), module.name());
      } else if (Sections.slot(row.section()) != Sections.NO_SLOT) {
        add(declarers, row.name(), module.name());
        add(declarers, row.owner(), module.name());
      }
    }
  }

  private List<Candidate> sort() {
    List<String> names = new ArrayList<>(modules.keySet());
    Map<String, List<Integer>> waiters = new HashMap<>();
    Queue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < names.size(); i++) {
      for (String awaited : awaitedBy(names.get(i))) {
        add(waiters, awaited, i);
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
        module(name).dependencies.clear();
      }
    }
    return cycles.get(0).get(0);
  }

  private Set<String> awaitedBy(String name) {
    return Objects.requireNonNull(waiting.get(name));
  }

  private Candidate module(String name) {
    return Objects.requireNonNull(modules.get(name));
  }

  private static void addOthers(Candidate module, List<String> names, Set<String> into) {
    for (String name : names) {
      if (!name.equals(module.name())) {
        into.add(name);
      }
    }
  }

  private static <V> void add(Map<String, List<V>> lists, String key, V value) {
    List<V> list = lists.get(key);
    if (list == null) {
      list = new ArrayList<>(1);
      lists.put(key, list);
    }
    list.add(value);
  }
}
