package dev.initcall.internal.run;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Stands for one call of {@code Registry.use}. Until it is closed, {@code Registry} is redirected
 * to the kernel that was given to that call.
 */
public final class Use implements AutoCloseable {
  private static final ThreadLocal<Use> LATEST = new ThreadLocal<>();

  /**
   * The given kernel's state, or null once this use has ended. A use that another thread closes
   * stays in the list of the thread that made it, so the null tells that thread to skip it.
   */
  private final AtomicReference<@Nullable RunState> state;

  private final @Nullable CallScope scope = CallScope.innermost();
  private final @Nullable Use earlier = open(LATEST.get());

  public Use(RunState state) {
    this.state = new AtomicReference<>(state);
    state.addUses(1);
    LATEST.set(this);
  }

  /**
   * Returns the kernel that the calling thread should get, or null for the process-wide one. A
   * thread is redirected by its own {@code Registry.use}, and also while it runs an initcall of a
   * kernel that any thread has given to {@code use}. Whichever of the two began later wins.
   */
  public static @Nullable Object kernel() {
    Use use = open(LATEST.get());
    CallScope scope = CallScope.innermost();
    for (; scope != null && (use == null || !scope.equals(use.scope)); scope = scope.outer) {
      if (scope.state.isInUse()) {
        return scope.state.kernel();
      }
    }
    RunState used = use == null ? null : use.state.get();
    return used == null ? null : used.kernel();
  }

  @Override
  public void close() {
    RunState used = state.getAndSet(null);
    if (used != null) {
      used.addUses(-1);
    }
    Use remaining = open(LATEST.get());
    if (remaining == null) {
      LATEST.remove();
    } else {
      LATEST.set(remaining);
    }
  }

  private static @Nullable Use open(@Nullable Use latest) {
    Use use = latest;
    while (use != null && use.state.get() == null) {
      use = use.earlier;
    }
    return use;
  }
}
