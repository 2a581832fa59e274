package dev.initcall.internal.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds an image's initcalls and exports by name. */
final class NameIndex {
  private final Map<String, List<Entry>> initcalls = new HashMap<>();
  private final Map<String, List<Entry>> exports = new HashMap<>();

  NameIndex(List<Entry> allInitcalls, List<Entry> symbols) {
    for (Entry initcall : allInitcalls) {
      add(initcalls, initcall.row().owner(), initcall);
      if (!initcall.row().isClass()) {
        add(initcalls, initcall.name(), initcall);
      }
    }
    for (Entry symbol : symbols) {
      if (symbol.isPresent()) {
        add(exports, symbol.row().givenName(), symbol);
      }
    }
  }

  /** Returns the initcalls of a class, or the one with that entry name. */
  List<Entry> initcalls(String name) {
    return initcalls.getOrDefault(name, List.of());
  }

  List<Entry> exports(String symbol) {
    return exports.getOrDefault(symbol, List.of());
  }

  Set<String> symbolNames() {
    return exports.keySet();
  }

  static <K, V> void add(Map<K, List<V>> lists, K key, V value) {
    List<V> list = lists.get(key);
    if (list == null) {
      list = new ArrayList<>(1);
      lists.put(key, list);
    }
    list.add(value);
  }
}
