package dev.initcall.internal.module;

import org.jspecify.annotations.Nullable;

/**
 * What became of one module. The public {@code ModuleEvent} is made from it.
 *
 * @param error why it was refused, else null
 */
public record Change(Kind kind, String name, @Nullable RuntimeException error) {
  /** The same constants as those of the public enum. */
  public enum Kind {
    LOADED,
    REPLACED,
    UNLOADED,
    REFUSED
  }

  static Change refused(String name, RuntimeException error) {
    return new Change(Kind.REFUSED, name, error);
  }
}
