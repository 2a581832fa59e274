package dev.initcall.internal.link;

import dev.initcall.internal.message.Cycles;
import dev.initcall.internal.message.LinkMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Hands out the initcalls of one level. The next is always the first that waits for nothing. */
public final class ReadyQueue {
  private final Queue<Entry> ready = new PriorityQueue<>();
  private final Map<Entry, Integer> unfinishedTargets = new HashMap<>();
  private final Map<Entry, List<Entry>> waiters = new HashMap<>();

  /** Takes the initcalls of one level; those of earlier levels count as finished. */
  public ReadyQueue(List<Entry> level) {
    for (Entry initcall : level) {
      int targets = 0;
      for (Entry target : initcall.waitsFor()) {
        if (target.slot() == initcall.slot()) {
          targets++;
          NameIndex.add(waiters, target, initcall);
        }
      }
      update(initcall, targets);
    }
  }

  /** Returns the order of a serial boot. The initcalls of a cycle go last in their level. */
  static List<Entry> serialOrder(List<List<Entry>> levels, List<String> problems) {
    List<Entry> order = new ArrayList<>();
    for (List<Entry> level : levels) {
      int end = order.size() + level.size();
      ReadyQueue queue = new ReadyQueue(level);
      while (queue.hasReady()) {
        Entry next = queue.take();
        order.add(next);
        queue.finish(next);
      }
      if (order.size() < end) {
        Map<Entry, List<Entry>> stuck = new LinkedHashMap<>();
        level.forEach(initcall -> stuck.put(initcall, initcall.waitsFor()));
        order.forEach(stuck::remove);
        for (List<Entry> cycle : Cycles.in(stuck)) {
          problems.add(LinkMessage.DEPENDENCY_CYCLE.format(Cycles.describe(cycle, stuck)));
        }
        order.addAll(stuck.keySet());
      }
    }
    return order;
  }

  public boolean hasReady() {
    return !ready.isEmpty();
  }

  public Entry first() {
    return ready.element();
  }

  public Entry take() {
    return ready.remove();
  }

  /** Releases those that waited for an initcall. */
  public void finish(Entry initcall) {
    for (Entry waiter : waiters.getOrDefault(initcall, List.of())) {
      update(waiter, unfinishedTargets.getOrDefault(waiter, 0) - 1);
    }
  }

  private void update(Entry initcall, int targets) {
    if (targets == 0) {
      ready.add(initcall);
    } else {
      unfinishedTargets.put(initcall, targets);
    }
  }
}
