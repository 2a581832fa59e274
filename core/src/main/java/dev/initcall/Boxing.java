package dev.initcall;

import java.lang.invoke.MethodType;

/** Lets {@code int.class} stand for {@code Integer.class}: tables hold only objects. */
final class Boxing {
  private Boxing() {}

  @SuppressWarnings("unchecked") // int.class is a Class<Integer> already.
  static <T> Class<T> of(Class<T> type) {
    return type.isPrimitive() ? (Class<T>) MethodType.methodType(type).wrap().returnType() : type;
  }
}
