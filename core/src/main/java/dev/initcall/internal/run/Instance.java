package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Prerequisites;
import org.jspecify.annotations.Nullable;

/** The one value that all rows of a class, field or method share within a kernel. */
public final class Instance {
  private final @Nullable Prerequisites prerequisites;
  private volatile @Nullable Object value;
  private volatile @Nullable Throwable firstFailure;

  private volatile boolean retired;

  Instance(@Nullable Prerequisites prerequisites) {
    this.prerequisites = prerequisites;
  }

  /** Returns the imports of the entry, or those of its own initcall. */
  @Nullable Prerequisites prerequisites() {
    return prerequisites;
  }

  /** Returns the value if it has been made, else null. */
  @Nullable Object known() {
    return value;
  }

  /** Returns the value, making it if need be. A failed attempt does not prevent the next. */
  public @Nullable Object get(Entry entry, @Nullable Object[] args) throws Throwable {
    checkObtainable(entry);
    if (value == null) {
      Claim claim = Claim.take(entry);
      try {
        checkObtainable(entry);
        if (value == null) {
          keepFirst(make(entry, args));
        }
      } finally {
        claim.release();
      }
    }
    return value;
  }

  /** Keeps what an initcall returned for its symbol. */
  public void set(Object result) {
    value = result;
  }

  void retire() {
    retired = true;
  }

  /** Throws if the entry's code must not run. */
  void checkConstructible(Entry entry) {
    if (retired) {
      throw new IllegalStateException(
          "its module " + entry.module() + " was unloaded; read the section again");
    }
  }

  /** Throws if the value is missing and must not be made. */
  void checkObtainable(Entry entry) {
    if (value == null) {
      checkConstructible(entry);
    }
    if (value == null && entry.row().isInjected()) {
      throw new IllegalStateException(
          "its constructor takes symbols, so only its initcall can construct it, and that has not"
              + " happened; ask for it from a later initcall or after the boot");
    }
  }

  /** Runs the entry's code with its own context class loader. */
  @Nullable Object make(Entry entry, @Nullable Object[] args) throws Throwable {
    ClassLoader callers = CallScope.swapContextLoader(entry.contextLoader());
    try {
      return entry.value(args);
    } catch (LinkageError e) {
      // Only the first attempt learns why a static initialiser failed.
      Throwable first = firstFailure;
      firstFailure = first == null ? e : first;
      throw first != null && e instanceof NoClassDefFoundError ? first : e;
    } catch (Error e) {
      firstFailure = e;
      throw e;
    } finally {
      CallScope.swapContextLoader(callers);
    }
  }

  /** A static initialiser that reads its own entries may have made the value meanwhile. */
  private synchronized void keepFirst(@Nullable Object made) {
    if (value == null) {
      value = made;
    }
  }
}
