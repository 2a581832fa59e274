package dev.initcall.internal.run;

import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.message.RunMessage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The right to make one value. It stands in for a lock: threads that would wait for each other get
 * an error with the entries' names, where a lock would hang them.
 *
 * <p>A class entry is claimed by itself. Fields and methods are claimed by their class, because
 * reading one runs the static initialiser that they share.
 */
public final class Claim {
  /** Guards both maps. They span all kernels, since static initialisers do. */
  private static final Object LOCK = new Object();

  private static final Map<Object, Claim> HELD = new LinkedHashMap<>();
  private static final Map<Thread, Claim> WAITING = new HashMap<>();

  private final Entry entry;
  private final Object key;
  private final Thread thread = Thread.currentThread();

  private Claim(Entry entry) {
    this.entry = entry;
    key =
        entry.row().isClass()
            ? entry.primary()
            : Arrays.asList(entry.table().loader(), entry.row().owner());
  }

  /** Waits until no other thread is making the value, or throws if that could never happen. */
  static Claim take(Entry entry) {
    Claim claim = new Claim(entry);
    if (claim.blocker() != null) {
      claim.await();
    }
    return claim;
  }

  void release() {
    synchronized (LOCK) {
      if (HELD.remove(key, this) && !WAITING.isEmpty()) {
        LOCK.notifyAll();
      }
    }
  }

  /** Takes the claim and returns null, or returns the claim that is in the way. */
  private @Nullable Claim blocker() {
    synchronized (LOCK) {
      Claim holder = HELD.putIfAbsent(key, this);
      WAITING.remove(thread);
      // The JVM lets a static initialiser read its own class, so this does too.
      if (holder == null || (holder.thread.equals(thread) && !entry.row().isClass())) {
        return null;
      }
      refuseCycle(holder);
      WAITING.put(thread, this);
      return holder;
    }
  }

  private void await() {
    List<String> initialising = Stacks.classesBeingInitialised();
    try (Poller poller = new Poller(LOCK)) {
      if (!entry.row().isClass() && namesOwner(initialising)) {
        return; // The holder is waiting for the initialiser that this thread is in.
      }
      for (Claim holder = blocker(); holder != null; holder = blocker()) {
        if (!initialising.isEmpty() && poller.seemsToAwaitInitialiser(holder.thread)) {
          throw new IllegalStateException(
              RunMessage.INITIALISER_CYCLE.format(initialising.get(0), entry, holder.entry));
        }
        poller.pause();
      }
    } finally {
      synchronized (LOCK) {
        WAITING.remove(thread);
      }
    }
  }

  private void refuseCycle(Claim first) {
    List<Claim> awaited = new ArrayList<>();
    for (Claim holder = first; holder != null && !awaited.contains(holder); ) {
      awaited.add(holder);
      if (holder.thread.equals(thread)) {
        throw new IllegalStateException(describeCycle(awaited));
      }
      Claim wanted = WAITING.get(holder.thread);
      holder = wanted == null ? null : HELD.get(wanted.key);
    }
  }

  /** Names each awaited entry, and those that its thread began to make inside it. */
  private String describeCycle(List<Claim> awaited) {
    StringJoiner names = new StringJoiner(" asks for ");
    for (Claim outer : awaited) {
      boolean inside = false;
      for (Claim each : HELD.values()) {
        inside |= each.equals(outer);
        if (inside && each.thread.equals(outer.thread)) {
          names.add(each.entry.name());
        }
      }
    }
    boolean alone = names.toString().equals(entry.name());
    return RunMessage.LOOK_UP_CYCLE.format(names.add(alone ? "its own instance" : entry.name()));
  }

  private boolean namesOwner(List<String> classes) {
    String owner = entry.row().owner().replace('$', '.');
    return classes.stream().anyMatch(name -> name.replace('$', '.').equals(owner));
  }
}
