package dev.initcall;

import dev.initcall.internal.extension.Change;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of one module. It is immutable. Its {@link #error} can keep the classes of a refused
 * module in memory, so do not store such events for long.
 *
 * @since 0.2.0
 */
public final class ModuleEvent {
  /**
   * The kinds of change.
   *
   * @since 0.2.0
   */
  public enum Kind {
    /** The module has started, and its entries are in the tables. */
    LOADED,
    /** A new version, or a new copy of a dependant, has taken the module's place. */
    REPLACED,
    /** The module has left the tables. It has stopped too, unless a hold delays that. */
    UNLOADED,
    /** The module could not be loaded, replaced or unloaded. A loaded version is still there. */
    REFUSED
  }

  private final Kind kind;
  private final String name;
  private final @Nullable Throwable error;

  ModuleEvent(Change change) {
    kind = change.kind();
    name = change.name();
    error = change.error();
  }

  /** {@return what happened} */
  public Kind kind() {
    return kind;
  }

  /** {@return the module's name; for a jar that cannot be read, the file's without {@code .jar}} */
  public String name() {
    return name;
  }

  /**
   * {@return for {@link Kind#REFUSED}, what {@code load}, {@code replace} or {@code unload} would
   * have thrown}
   */
  public Optional<Throwable> error() {
    return Optional.ofNullable(error);
  }

  /** {@return the kind and the name, such as {@code LOADED reports}} */
  @Override
  public String toString() {
    return kind + " " + name;
  }
}
