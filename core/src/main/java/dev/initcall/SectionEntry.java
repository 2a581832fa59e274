package dev.initcall;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.run.Served;
import java.util.List;

/**
 * One entry of a {@link SectionTable}. Only {@link #get} loads its class.
 *
 * @param <T> the type of its value
 */
public final class SectionEntry<T> {
  private final Served served;
  private final Class<T> type;

  SectionEntry(Served served, Class<T> type) {
    this.served = served;
    this.type = type;
  }

  /** {@return its class's canonical name, plus {@code .member} for a field or method} */
  public String name() {
    return entry().name();
  }

  /** {@return the name of the section that it is in} */
  public String section() {
    return entry().row().section();
  }

  /** {@return the keys of its {@code @Match}, as written} */
  public List<String> keys() {
    return List.copyOf(entry().row().keys());
  }

  /**
   * {@return its value, which is the same object every time within one kernel}
   *
   * @throws LinkException naming the entry, if its class cannot be loaded, initialised or
   *     constructed, its field is null, its own initcall did not end {@code OK}, or its module was
   *     unloaded before the value was made. A constructor that threw is tried again by the next
   *     call.
   */
  public T get() {
    try {
      return served.get(type);
    } catch (RuntimeException e) {
      throw LinkException.translate(e);
    }
  }

  /** The entry's {@link #name}. */
  @Override
  public String toString() {
    return name();
  }

  Entry entry() {
    return served.entry();
  }
}
