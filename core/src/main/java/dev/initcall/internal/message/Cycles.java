package dev.initcall.internal.message;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Finds every cycle in a graph, by Kosaraju's method. It does not recurse, because chains may be
 * very long.
 */
public final class Cycles {
  private static final int MOST_NAMED = 50;

  private Cycles() {}

  /**
   * Returns the groups of nodes that wait for each other. A node that only waits for a group is not
   * in it.
   *
   * @param waitsFor each node's edges; those that lead out of the map are ignored
   */
  public static <T> List<List<T>> in(Map<T, List<T>> waitsFor) {
    Map<T, List<T>> awaitedBy = new HashMap<>();
    waitsFor.keySet().forEach(node -> awaitedBy.put(node, new ArrayList<>()));
    waitsFor.forEach(
        (node, targets) -> {
          for (T target : targets) {
            List<T> waiters = awaitedBy.get(target);
            if (waiters != null) {
              waiters.add(node);
            }
          }
        });

    List<T> finished = new ArrayList<>();
    Set<T> seen = new HashSet<>();
    waitsFor.keySet().forEach(node -> finished.addAll(postOrder(node, awaitedBy, seen)));
    Collections.reverse(finished);

    List<List<T>> cycles = new ArrayList<>();
    seen.clear();
    for (T node : finished) {
      List<T> group = postOrder(node, waitsFor, seen);
      if (group.size() > 1 || (group.size() == 1 && edges(waitsFor, node).contains(node))) {
        Collections.reverse(group);
        cycles.add(group);
      }
    }
    Collections.reverse(cycles);
    return cycles;
  }

  /** Says who in a group waits for whom, naming each node by its {@code toString}. */
  public static <T> String describe(List<T> cycle, Map<T, List<T>> waitsFor) {
    Set<T> members = new HashSet<>(cycle);
    StringJoiner text = new StringJoiner(", ");
    for (T node : cycle.subList(0, Math.min(cycle.size(), MOST_NAMED))) {
      T target = edges(waitsFor, node).stream().filter(members::contains).findFirst().orElseThrow();
      text.add(node + " waits for " + target);
    }
    if (cycle.size() > MOST_NAMED) {
      text.add("and " + (cycle.size() - MOST_NAMED) + " more");
    }
    return text.toString();
  }

  private static <T> List<T> postOrder(T start, Map<T, List<T>> graph, Set<T> seen) {
    List<T> order = new ArrayList<>();
    Deque<Map.Entry<T, Iterator<T>>> path = new ArrayDeque<>();
    if (seen.add(start)) {
      path.push(Map.entry(start, edges(graph, start).iterator()));
    }
    while (!path.isEmpty()) {
      Iterator<T> remaining = path.getFirst().getValue();
      if (!remaining.hasNext()) {
        order.add(path.pop().getKey());
        continue;
      }
      T next = remaining.next();
      if (graph.containsKey(next) && seen.add(next)) {
        path.push(Map.entry(next, edges(graph, next).iterator()));
      }
    }
    return order;
  }

  private static <T> List<T> edges(Map<T, List<T>> graph, T node) {
    return graph.getOrDefault(node, List.of());
  }
}
