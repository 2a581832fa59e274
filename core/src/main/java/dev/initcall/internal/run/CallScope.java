package dev.initcall.internal.run;

import dev.initcall.internal.link.LinkMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Marks a thread as running a kernel's initcalls or exit calls, and sets its context loader. */
public final class CallScope implements AutoCloseable {
  private static final ThreadLocal<CallScope> INNERMOST = new ThreadLocal<>();

  private final RunState state;
  private final @Nullable LinkMap visible;
  private final @Nullable CallScope outer = INNERMOST.get();
  private final @Nullable ClassLoader callers;

  /** Takes the images that look-ups see, or null for the published ones. */
  public CallScope(RunState state, @Nullable LinkMap visible, ClassLoader loader) {
    this.state = state;
    this.visible = visible;
    callers = swapContextLoader(loader);
    INNERMOST.set(this);
  }

  public static boolean isInside(RunState state) {
    return of(state) != null;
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

  static @Nullable CallScope innermost() {
    return INNERMOST.get();
  }

  @Nullable CallScope outer() {
    return outer;
  }

  RunState state() {
    return state;
  }

  static @Nullable LinkMap visibleIn(RunState state) {
    CallScope scope = of(state);
    return scope == null ? null : scope.visible;
  }

  @Override
  public void close() {
    if (outer == null) {
      INNERMOST.remove();
    } else {
      INNERMOST.set(outer);
    }
    swapContextLoader(callers);
  }

  private static @Nullable CallScope of(RunState state) {
    CallScope scope = INNERMOST.get();
    while (scope != null && !scope.state.equals(state)) {
      scope = scope.outer;
    }
    return scope;
  }
}
