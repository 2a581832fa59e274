package dev.initcall.internal.module;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.SymbolTable;
import dev.initcall.internal.message.Cycles;
import dev.initcall.internal.message.ModuleMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Orders modules that load together, each after those whose symbols and initcalls it names. */
final class ModuleOrder {
  private final Map<String, List<String>> exporters = new HashMap<>();
  private final Map<String, List<String>> declarers = new HashMap<>();
  private final Map<String, List<String>> required = new LinkedHashMap<>();
  private final Map<String, List<String>> preferred = new LinkedHashMap<>();
  private final SymbolTable defined;

  private ModuleOrder(SymbolTable defined) {
    this.defined = defined;
  }

  /**
   * The names of the modules, in the order to load them; ties keep the order of the map.
   *
   * @param modules the rows of each module that are selected and switched on
   * @param defined the symbols that the kernel has already
   */
  static List<String> of(
      Map<String, List<Row>> modules, SymbolTable defined, List<String> problems) {
    ModuleOrder order = new ModuleOrder(defined);
    for (Map.Entry<String, List<Row>> module : modules.entrySet()) {
      order.index(module.getKey(), module.getValue());
    }
    for (Map.Entry<String, List<Row>> module : modules.entrySet()) {
      order.connect(module.getKey(), module.getValue());
    }
    return order.sort(problems);
  }

  private void index(String module, List<Row> rows) {
    for (Row row : rows) {
      if (row.section().equals(Sections.SYMBOLS)) {
        listAt(exporters, row.givenName()).add(module);
      } else if (Sections.slot(row.section()) != Sections.NO_SLOT) {
        listAt(declarers, row.name()).add(module);
        listAt(declarers, row.owner()).add(module);
      }
    }
  }

  private void connect(String module, List<Row> rows) {
    listAt(required, module);
    listAt(preferred, module);
    for (Row row : rows) {
      for (String name : row.needs()) {
        addEdges(module, listAt(declarers, name), true);
      }
      for (String name : row.after()) {
        addEdges(module, listAt(declarers, name), false);
        addEdges(module, listAt(declarers, name.replace('$', '.')), false);
      }
      for (Parameter wanted : row.parameters()) {
        List<String> owners = listAt(exporters, wanted.symbol());
        if (!owners.isEmpty()) {
          boolean hasFallback = owners.contains(module) || defined.get(wanted.symbol()) != null;
          addEdges(module, owners, !wanted.isWeak() && !hasFallback);
        }
      }
    }
  }

  private void addEdges(String module, List<String> targets, boolean isRequired) {
    for (String target : targets) {
      if (!target.equals(module)) {
        listAt(preferred, module).add(target);
        if (isRequired) {
          listAt(required, module).add(target);
        }
      }
    }
  }

  private List<String> sort(List<String> problems) {
    List<String> order = new ArrayList<>();
    Set<String> placed = new HashSet<>();
    while (!preferred.isEmpty()) {
      String next = firstReady(preferred, placed);
      next = next.isEmpty() ? firstReady(required, placed) : next;
      if (next.isEmpty()) {
        for (List<String> cycle : Cycles.in(required)) {
          problems.add(ModuleMessage.MODULE_CYCLE.format(Cycles.describe(cycle, required)));
        }
        break;
      }
      order.add(next);
      placed.add(next);
      preferred.remove(next);
      required.remove(next);
    }
    return order;
  }

  private static String firstReady(Map<String, List<String>> waitsFor, Set<String> placed) {
    for (Map.Entry<String, List<String>> module : waitsFor.entrySet()) {
      if (placed.containsAll(module.getValue())) {
        return module.getKey();
      }
    }
    return "";
  }

  private static List<String> listAt(Map<String, List<String>> lists, String key) {
    List<String> list = lists.get(key);
    if (list == null) {
      list = new ArrayList<>();
      lists.put(key, list);
    }
    return list;
  }
}
