package dev.initcall.scan;

import io.github.classgraph.ClassInfo;
import io.github.classgraph.ClassMemberInfo;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * Reaches a constructor, method or field by its descriptor. Reflection would instead load the types
 * of all members of the class, and fail for a missing one that the entry does not use.
 */
record Member(String owner, String name, String descriptor, boolean isStatic) {
  static Member of(ClassInfo owner, ClassMemberInfo member) {
    return new Member(
        owner.getName(), member.getName(), member.getTypeDescriptorStr(), member.isStatic());
  }

  MethodHandle constructor(ClassLoader loader) throws ReflectiveOperationException {
    Class<?> type = Class.forName(owner, true, loader);
    return find(type, in -> in.findConstructor(type, signature(descriptor, type))).asFixedArity();
  }

  MethodHandle getter(ClassLoader loader) throws ReflectiveOperationException {
    Class<?> type = Class.forName(owner, true, loader);
    Class<?> fieldType = signature("()" + descriptor, type).returnType();
    return find(type, in -> in.findStaticGetter(type, name, fieldType));
  }

  /** An instance method comes bound to the target. */
  MethodHandle method(ClassLoader loader, @Nullable Object target)
      throws ReflectiveOperationException {
    Class<?> type = Class.forName(owner, true, loader);
    MethodType signature = signature(descriptor, type);
    return isStatic
        ? find(type, in -> in.findStatic(type, name, signature)).asFixedArity()
        : find(type, in -> in.findVirtual(type, name, signature)).bindTo(target);
  }

  /** In a named module that does not open the package, only what is exported can be reached. */
  static MethodHandles.Lookup lookupIn(Class<?> type) throws IllegalAccessException {
    Module own = Member.class.getModule().addReads(type.getModule());
    return type.getModule().isOpen(type.getPackageName(), own)
        ? MethodHandles.privateLookupIn(type, MethodHandles.lookup())
        : MethodHandles.lookup();
  }

  private static MethodHandle find(Class<?> type, Finder finder)
      throws ReflectiveOperationException {
    try {
      return finder.find(lookupIn(type));
    } catch (IllegalAccessException e) {
      throw new ReflectiveOperationException(
          "scan cannot reach it in "
              + type.getModule()
              + "; add \"opens "
              + type.getPackageName()
              + " to dev.initcall.core\" there, or build it with initcall-processor",
          e);
    }
  }

  private interface Finder {
    MethodHandle find(MethodHandles.Lookup lookup) throws ReflectiveOperationException;
  }

  private static MethodType signature(String descriptor, Class<?> type) {
    return MethodType.fromMethodDescriptorString(descriptor, type.getClassLoader());
  }
}
