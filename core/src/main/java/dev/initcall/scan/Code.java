package dev.initcall.scan;

import io.github.classgraph.ClassInfo;
import io.github.classgraph.FieldInfo;
import io.github.classgraph.MethodInfo;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a generated table would do by a direct call. It keeps names only, so it outlives the scan
 * and loads nothing until it runs.
 */
@FunctionalInterface
interface Code {
  @Nullable Object run(ClassLoader loader, @Nullable Object target, @Nullable Object[] args)
      throws Throwable;

  static Code construct(MethodInfo constructor) {
    Member member = Member.of(constructor.getClassInfo(), constructor);
    return (loader, target, args) -> {
      MethodHandle handle = member.constructor(loader);
      return handle.invokeWithArguments(Arrays.copyOf(args, handle.type().parameterCount()));
    };
  }

  static Code read(FieldInfo field) {
    Member member = Member.of(field.getClassInfo(), field);
    return (loader, target, args) -> member.getter(loader).invokeWithArguments();
  }

  /** Calls a method that the class declares or inherits, with the arguments from the given one. */
  static Code call(ClassInfo owner, MethodInfo method, int firstArgument) {
    Member member = Member.of(owner, method);
    return (loader, target, args) ->
        member
            .method(loader, target)
            .invokeWithArguments(Arrays.copyOfRange(args, firstArgument, args.length));
  }

  static Code run() {
    return (loader, target, args) -> {
      ((Runnable) Objects.requireNonNull(target)).run();
      return null;
    };
  }

  static Code function(MethodInfo method, String type) {
    Member member = Member.of(method.getClassInfo(), method);
    return (loader, target, args) ->
        FunctionAdapter.of(Class.forName(type, false, loader), member.method(loader, null));
  }
}
