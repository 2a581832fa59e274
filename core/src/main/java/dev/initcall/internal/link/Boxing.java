package dev.initcall.internal.link;

import java.lang.invoke.MethodType;

/** Lets {@code int.class} stand for {@code Integer.class}: tables hold only objects. */
public final class Boxing {
  private Boxing() {}

  @SuppressWarnings("unchecked") // int.class is a Class<Integer> already.
  public static <T> Class<T> of(Class<T> type) {
    return type.isPrimitive() ? (Class<T>) MethodType.methodType(type).wrap().returnType() : type;
  }
}
