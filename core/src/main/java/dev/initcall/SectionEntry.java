package dev.initcall;

import dev.initcall.link.Entry;
import dev.initcall.rules.TableFormat;
import java.util.List;
import java.util.Objects;

/**
 * One entry of a {@link SectionTable}. Only {@link #get} loads its class.
 *
 * @param <T> the type of its value
 */
public final class SectionEntry<T> {
  private final Entry entry;
  private final Class<T> type;

  SectionEntry(Entry entry, Class<T> type) {
    this.entry = entry;
    this.type = type;
  }

  /** {@return its class's canonical name, plus {@code .member} for a field or method} */
  public String name() {
    return entry.name();
  }

  /** {@return the name of the section that it is in} */
  public String section() {
    return entry.row().section();
  }

  /** {@return the keys of its {@code @Match}, as written} */
  public List<String> keys() {
    return List.copyOf(entry.row().texts(TableFormat.KEY));
  }

  /**
   * {@return its value, which is the same object every time within one kernel}
   *
   * @throws LinkException naming the entry, if its class cannot be loaded, initialised or
   *     constructed, or its field is null
   */
  public T get() {
    try {
      return type.cast(Objects.requireNonNull(entry.value(new Object[0]), "the field is null"));
    } catch (Throwable e) {
      throw LinkException.broken(entry.row() + " in section \"" + section() + "\"", e);
    }
  }

  /** The entry's {@link #name}. */
  @Override
  public String toString() {
    return name();
  }
}
