package dev.initcall.internal.link;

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
  ReadyQueue(List<Entry> level, Map<Entry, Prerequisites> prerequisites) {
    for (Entry initcall : level) {
      int targets = 0;
      for (Entry target : waitsFor(initcall, prerequisites)) {
        if (target.slot() == initcall.slot()) {
          targets++;
          NameIndex.add(waiters, target, initcall);
        }
      }
      update(initcall, targets);
    }
  }

  /** Returns a queue of one of the image's levels. */
  public static ReadyQueue of(Image image, List<Entry> level) {
    return new ReadyQueue(level, image.allPrerequisites());
  }

  static List<Entry> waitsFor(Entry initcall, Map<Entry, Prerequisites> prerequisites) {
    Prerequisites own = prerequisites.get(initcall);
    return own == null ? List.of() : own.waitsFor;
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
