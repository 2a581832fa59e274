package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Marks a thread as running a kernel's code, and sets its context class loader. That code is either
 * a series of calls (initcalls, handlers or steps) or the making of one value. Scopes nest.
 */
public final class CallScope implements AutoCloseable {
  private static final ThreadLocal<CallScope> INNERMOST = new ThreadLocal<>();

  final RunState state;
  final @Nullable CallScope outer = INNERMOST.get();
  private final boolean runsCalls;
  private final @Nullable LinkMap visible;
  private final @Nullable ClassLoader callersLoader;

  /** The initcall that is running or the entry that is being made. Look-ups count as its uses. */
  @Nullable Entry starting;

  /** The closeable objects that the kernel has handed to the running initcall. */
  private @Nullable Map<Object, Object> received;

  private CallScope(
      RunState state, boolean runsCalls, @Nullable LinkMap visible, ClassLoader loader) {
    this.state = state;
    this.runsCalls = runsCalls;
    this.visible = visible;
    callersLoader = swapContextLoader(loader);
    INNERMOST.set(this);
  }

  /**
   * Opens a scope for calls. Their look-ups see {@code visible}, or the published images if that is
   * null.
   */
  public static CallScope forCalls(RunState state, @Nullable LinkMap visible, ClassLoader loader) {
    return new CallScope(state, /* runsCalls= */ true, visible, loader);
  }

  static CallScope forValue(RunState state, Entry entry) {
    CallScope scope = new CallScope(state, /* runsCalls= */ false, null, entry.contextLoader());
    scope.starting = entry;
    return scope;
  }

  /** Returns whether the calling thread is in an initcall, a handler or a step of this kernel. */
  public static boolean isInsideCall(RunState state) {
    return innermostCalls(state) != null;
  }

  /** Sets the calling thread's context class loader, and returns the one that it had. */
  public static @Nullable ClassLoader swapContextLoader(@Nullable ClassLoader loader) {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    if (!Objects.equals(loader, before)) {
      try {
        Thread.currentThread().setContextClassLoader(loader);
      } catch (SecurityException e) {
        // Some of the JDK's pool threads forbid this. The code can still run on them.
      }
    }
    return before;
  }

  /** Names the initcall that runs from now on, or null when it has ended. */
  public void setRunning(@Nullable Entry initcall) {
    starting = initcall;
    received = null;
  }

  /** Returns whether the running initcall got this very object from the kernel. */
  public boolean hasReceived(Object object) {
    return received != null && received.containsKey(object);
  }

  /** Notes that the calling thread is about to get a value from the kernel. */
  static void noteReceived(Object value) {
    CallScope scope = value instanceof AutoCloseable ? INNERMOST.get() : null;
    if (scope != null && scope.runsCalls) {
      scope.received = scope.received == null ? new IdentityHashMap<>() : scope.received;
      scope.received.put(value, value);
    }
  }

  static @Nullable CallScope innermost() {
    return INNERMOST.get();
  }

  static @Nullable LinkMap visibleIn(RunState state) {
    CallScope scope = innermostCalls(state);
    return scope == null ? null : scope.visible;
  }

  @Override
  public void close() {
    if (outer == null) {
      INNERMOST.remove();
    } else {
      INNERMOST.set(outer);
    }
    swapContextLoader(callersLoader);
  }

  private static @Nullable CallScope innermostCalls(RunState state) {
    CallScope scope = INNERMOST.get();
    while (scope != null && !(scope.runsCalls && scope.state.equals(state))) {
      scope = scope.outer;
    }
    return scope;
  }
}
