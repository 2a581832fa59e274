package dev.initcall.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** Offers initcalls by the one rule of order: next is the first that waits for nothing. */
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
          List<Entry> others = waiters.get(target);
          if (others == null) {
            others = new ArrayList<>(1);
            waiters.put(target, others);
          }
          others.add(initcall);
        }
      }
      update(initcall, targets);
    }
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
