package dev.initcall.link;

import dev.initcall.internal.message.Cycles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lets dependencies move initcalls within their levels. */
final class RunOrder {
  private RunOrder() {}

  /** Takes sorted initcalls. Those that a cycle holds back go last in their level. */
  static List<Entry> of(List<Entry> initcalls, List<String> problems) {
    List<Entry> order = new ArrayList<>(initcalls.size());
    for (List<Entry> level : Plan.levelsOf(initcalls)) {
      int start = order.size();
      ReadyQueue queue = new ReadyQueue(level);
      while (queue.hasReady()) {
        Entry next = queue.take();
        order.add(next);
        queue.finish(next);
      }
      if (order.size() - start < level.size()) {
        order.addAll(stuck(level, order.subList(start, order.size()), problems));
      }
    }
    return order;
  }

  private static List<Entry> stuck(List<Entry> level, List<Entry> ordered, List<String> problems) {
    Map<Entry, List<Entry>> graph = new LinkedHashMap<>();
    level.forEach(initcall -> graph.put(initcall, initcall.waitsFor()));
    ordered.forEach(graph::remove);
    for (List<Entry> cycle : Cycles.in(graph)) {
      problems.add(
          "dependency cycle: "
              + Cycles.describe(cycle, graph)
              + "; drop one of these after, needs or @Symbol references");
    }
    return new ArrayList<>(graph.keySet());
  }
}
