package dev.initcall.internal.extension;

import dev.initcall.ModuleEvent;
import org.jspecify.annotations.Nullable;

/**
 * What became of one module. The public {@code ModuleEvent} is made from it.
 *
 * @param error why it was refused, else null
 */
public record Change(ModuleEvent.Kind kind, String name, @Nullable RuntimeException error) {
  public static Change refused(String name, RuntimeException error) {
    return new Change(ModuleEvent.Kind.REFUSED, name, error);
  }
}
