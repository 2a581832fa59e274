package dev.initcall.internal.link;

import dev.initcall.internal.message.LinkMessage;
import org.jspecify.annotations.Nullable;

/** Explains a mismatch of types that comes from two class loaders having a class of one name. */
public final class TypeCopies {
  private TypeCopies() {}

  /** Returns the problem, or null if {@code actual} is no subtype of a copy of {@code wanted}. */
  public static @Nullable String describe(
      String asker, String what, Class<?> wanted, Class<?> actual) {
    Class<?> copy = supertypeNamed(wanted.getName(), actual);
    return copy == null
        ? null
        : LinkMessage.TYPE_COPIES.format(
            asker, what, wanted.getName(), loaderOf(wanted), loaderOf(copy));
  }

  private static @Nullable Class<?> supertypeNamed(String name, @Nullable Class<?> type) {
    if (type == null || type.getName().equals(name)) {
      return type;
    }
    Class<?> found = supertypeNamed(name, type.getSuperclass());
    for (Class<?> parent : type.getInterfaces()) {
      found = found != null ? found : supertypeNamed(name, parent);
    }
    return found;
  }

  private static String loaderOf(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    if (loader == null) {
      return "bootstrap";
    }
    String identity =
        loader.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(loader));
    return loader.getName() == null ? identity : "'" + loader.getName() + "' " + identity;
  }
}
