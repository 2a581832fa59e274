package dev.initcall.internal.link;

import dev.initcall.internal.message.Cycles;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lets dependencies move initcalls within their levels. */
final class RunOrder {
  private RunOrder() {}

  /** Takes sorted initcalls. Those that a cycle holds back go last in their level. */
  static List<Entry> of(
      List<List<Entry>> levels, Map<Entry, Prerequisites> prerequisites, List<String> problems) {
    List<Entry> order = new ArrayList<>();
    for (List<Entry> level : levels) {
      int start = order.size();
      ReadyQueue queue = new ReadyQueue(level, prerequisites);
      while (queue.hasReady()) {
        Entry next = queue.take();
        order.add(next);
        queue.finish(next);
      }
      if (order.size() - start < level.size()) {
        order.addAll(stuck(level, order.subList(start, order.size()), prerequisites, problems));
      }
    }
    return order;
  }

  private static List<Entry> stuck(
      List<Entry> level,
      List<Entry> ordered,
      Map<Entry, Prerequisites> prerequisites,
      List<String> problems) {
    Map<Entry, List<Entry>> graph = new LinkedHashMap<>();
    level.forEach(initcall -> graph.put(initcall, ReadyQueue.waitsFor(initcall, prerequisites)));
    ordered.forEach(graph::remove);
    for (List<Entry> cycle : Cycles.in(graph)) {
      problems.add(LinkMessage.DEPENDENCY_CYCLE.format(Cycles.describe(cycle, graph)));
    }
    return new ArrayList<>(graph.keySet());
  }
}
