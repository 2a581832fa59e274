package dev.initcall.internal.run;

import dev.initcall.internal.link.LinkMap;
import org.jspecify.annotations.Nullable;

/** What a kernel's look-ups and its shutdown ask of its modules. */
public interface ModuleHooks {
  /**
   * Returns the images that the calling code sees, or null if those are the published ones.
   *
   * @param type what the code asks for
   */
  @Nullable LinkMap viewOfCaller(Class<?> type);

  /** Returns whether a hold protects what the calling thread takes. */
  boolean isCallerHolding();

  /** Takes all modules out of the tables, and waits for their requests. */
  void beginShutdown();
}
