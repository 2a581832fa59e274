package dev.initcall.link;

import dev.initcall.internal.message.Cycles;
import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Orders modules that load together, each after those whose symbols and initcalls it names. */
public final class ModuleOrder {
  private final Map<String, List<String>> exporters = new HashMap<>();
  private final Map<String, List<String>> declarers = new HashMap<>();
  private final Map<String, List<String>> required = new LinkedHashMap<>();
  private final Map<String, List<String>> preferred = new LinkedHashMap<>();
  private final Set<String> defined;

  private ModuleOrder(Set<String> defined) {
    this.defined = defined;
  }

  /**
   * The names of the modules, in the order to load them; ties keep the order of the map.
   *
   * @param defined the symbols that the kernel has already
   */
  public static List<String> of(
      Map<String, Image> modules, Set<String> defined, List<String> problems) {
    ModuleOrder order = new ModuleOrder(defined);
    for (Map.Entry<String, Image> module : modules.entrySet()) {
      order.index(module.getKey(), module.getValue());
    }
    for (Map.Entry<String, Image> module : modules.entrySet()) {
      order.connect(module.getKey(), module.getValue());
    }
    return order.sort(problems);
  }

  private void index(String module, Image image) {
    for (Entry symbol : image.section(TableFormat.SYMBOL_SECTION)) {
      if (symbol.isPresent()) {
        listAt(exporters, symbol.row().text(TableFormat.NAME)).add(module);
      }
    }
    for (Entry initcall : image.initcalls()) {
      listAt(declarers, initcall.name()).add(module);
      listAt(declarers, initcall.row().owner()).add(module);
    }
  }

  private void connect(String module, Image image) {
    listAt(required, module);
    listAt(preferred, module);
    for (Entry initcall : image.initcalls()) {
      Row row = initcall.row();
      if (!initcall.isPresent() || !row.hasAttributes()) {
        continue;
      }
      for (String name : row.classNames(TableFormat.NEEDS)) {
        addEdges(module, listAt(declarers, name), true);
      }
      for (String name : row.classNames(TableFormat.AFTER)) {
        addEdges(module, listAt(declarers, name), false);
        addEdges(module, listAt(declarers, name.replace('$', '.')), false);
      }
      for (Import wanted : Import.allOf(row)) {
        List<String> owners = listAt(exporters, wanted.symbol());
        boolean hasFallback = defined.contains(wanted.symbol()) || owners.contains(module);
        addEdges(module, owners, !wanted.isWeak() && !hasFallback);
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
          problems.add(
              "modules need each other: "
                  + Cycles.describe(cycle, required)
                  + "; merge them, or make one of the references weak");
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
