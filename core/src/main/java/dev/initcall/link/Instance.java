package dev.initcall.link;

import dev.initcall.rules.TableFormat;
import dev.initcall.table.Row;
import org.jspecify.annotations.Nullable;

/** The one value that all rows of a class, field or method share within a kernel. */
final class Instance {
  private volatile @Nullable Object value;
  private @Nullable Throwable failure;
  private boolean constructing;

  @Nullable Object get(Row row, @Nullable Object[] args) throws Throwable {
    Object known = value;
    if (known != null) {
      return known;
    }
    if (row.has(TableFormat.INJECTED)) {
      throw new IllegalStateException(
          "its constructor takes symbols, so only its initcall can construct it, and that has not"
              + " happened; ask for it from a later initcall or after the boot");
    }
    if (row.is(TableFormat.CLASS)) {
      return construct(row, args);
    }
    // Outside the lock: reading a field may wait for a static initialiser that reads this table.
    return keepFirst(row.value(args));
  }

  void set(Object result) {
    value = result;
  }

  private synchronized @Nullable Object keepFirst(@Nullable Object made) {
    if (value == null) {
      value = made;
    }
    return value;
  }

  private synchronized @Nullable Object construct(Row row, @Nullable Object[] args)
      throws Throwable {
    if (failure != null) {
      throw failure; // Only the first attempt knows why a static initialiser failed.
    }
    if (constructing) {
      throw new IllegalStateException(
          "its constructor asks for its own instance; move that look-up out of the constructor");
    }
    if (value == null) {
      constructing = true;
      try {
        value = row.value(args);
      } catch (Throwable e) {
        failure = e;
        throw e;
      } finally {
        constructing = false;
      }
    }
    return value;
  }
}
