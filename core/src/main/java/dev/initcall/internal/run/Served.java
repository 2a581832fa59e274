package dev.initcall.internal.run;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.message.LinkFailure;
import dev.initcall.internal.message.RunMessage;
import java.util.Objects;

/** An entry of a section, with the holder of its value. It stays usable after its table is old. */
public record Served(RunState state, Entry entry, Instance instance) {
  private static final Object[] NO_ARGUMENTS = {};

  /** Returns the value, or throws a {@link LinkFailure} that names the entry. */
  public <T> T get(Class<T> type) {
    try {
      Object known = instance.known();
      return type.cast(known != null ? known : make());
    } catch (Throwable e) {
      throw noValue(entry.describe() + " in section \"" + entry.row().section() + "\"", e);
    }
  }

  Object make() throws Throwable {
    return Objects.requireNonNull(instance.get(entry, NO_ARGUMENTS), "the field is null");
  }

  static RuntimeException noValue(String what, Throwable cause) {
    if (cause instanceof OutOfMemoryError error) {
      throw error;
    }
    return LinkFailure.of(RunMessage.NO_VALUE.format(what, Log.describe(cause)), cause);
  }
}
