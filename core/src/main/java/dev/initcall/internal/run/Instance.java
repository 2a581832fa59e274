package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one value that all rows of a class, field or method share within a kernel. */
public final class Instance {

  /**
   * This value's place in the order of the shutdown. It is null until the {@link StepStack} needs
   * it, and that stack's monitor guards it.
   */
  private @Nullable UseNode node;

  /** Records the closing of the value. It is null if the kernel does not close the value. */
  volatile @Nullable Resource resource;

  /** Whether the value is being constructed and will have to be closed. */
  volatile boolean isMakingCloseable;

  private volatile @Nullable Object value;
  private volatile @Nullable Throwable firstFailure;

  Instance() {}

  UseNode node() {
    if (node == null) {
      node = new UseNode();
    }
    return node;
  }

  /** Returns the value if it has been made, else null. */
  public @Nullable Object known() {
    return value;
  }

  /**
   * Sets the value unless there is one. A value is made twice if a static initialiser reads its own
   * entry, and then the first counts.
   */
  public synchronized void set(Object made) {
    if (value == null) {
      value = made;
    }
  }

  /** Constructs the entry's class, reads its field or wraps its method. It keeps nothing. */
  public Object make(Entry entry, @Nullable Object[] args) throws Throwable {
    ClassLoader callers = CallScope.swapContextLoader(entry.contextLoader());
    try {
      return Objects.requireNonNull(entry.value(args), "the field is null");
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
}
