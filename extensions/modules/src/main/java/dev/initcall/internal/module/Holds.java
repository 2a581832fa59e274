package dev.initcall.internal.module;

import dev.initcall.Modules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The open holds of one kernel. A hold names no module: whoever takes versions out of the tables
 * waits for all holds that were open at that moment.
 *
 * <p>Threads must not contend, so a hold takes a slot that its thread's id picks, with a cache line
 * of its own. The upper half of a slot counts its uses. While it is taken, the lower half holds the
 * thread's id, with a bit set so that it is never zero.
 */
final class Holds {
  private static final int SLOTS = 256;
  private static final int LONGS_PER_SLOT = 16;
  private static final int NO_SLOT = -1;

  private final AtomicLongArray slots = new AtomicLongArray(SLOTS * LONGS_PER_SLOT);

  /** The open holds that found their slot in use by another hold. */
  private final Set<Hold> overflow = ConcurrentHashMap.newKeySet();

  Modules.Hold begin() {
    int threadId = idOfCaller();
    int index = indexOf(threadId);
    long free = slots.get(index);
    if ((int) free == 0 && slots.compareAndSet(index, free, free | threadId)) {
      return new Hold(index, free | threadId);
    }
    Hold hold = new Hold(NO_SLOT, threadId);
    overflow.add(hold);
    return hold;
  }

  /** Returns whether the calling thread has a hold in its slot. Each look-up asks this. */
  boolean isCallerHolding() {
    int threadId = idOfCaller();
    return (int) slots.get(indexOf(threadId)) == threadId;
  }

  /** Returns the holds that are open now. */
  List<Hold> open() {
    List<Hold> open = new ArrayList<>(overflow);
    for (int index = 0; index < slots.length(); index += LONGS_PER_SLOT) {
      long value = slots.get(index);
      if ((int) value != 0) {
        open.add(new Hold(index, value));
      }
    }
    return open;
  }

  @SuppressWarnings("deprecation") // Its successor, threadId(), came with Java 19.
  private static int idOfCaller() {
    return ((int) Thread.currentThread().getId() & 0x3fffffff) | 0x40000000;
  }

  private static int indexOf(int threadId) {
    return (threadId & (SLOTS - 1)) * LONGS_PER_SLOT;
  }

  /** One hold, with the index of its slot, or NO_SLOT, and the value that it has put there. */
  final class Hold implements Modules.Hold {
    private final int index;
    private final long value;

    private Hold(int index, long value) {
      this.index = index;
      this.value = value;
    }

    boolean isOpen() {
      return index == NO_SLOT ? overflow.contains(this) : slots.get(index) == value;
    }

    boolean beganOnThisThread() {
      return (int) value == idOfCaller();
    }

    /** A second call does nothing, because the slot's count has moved on. */
    @Override
    public void close() {
      if (index == NO_SLOT) {
        overflow.remove(this);
      } else {
        slots.compareAndSet(index, value, ((value >>> 32) + 1) << 32);
      }
    }
  }
}
