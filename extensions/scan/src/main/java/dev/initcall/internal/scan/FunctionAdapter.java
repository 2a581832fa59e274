package dev.initcall.internal.scan;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * Implements a functional interface by calling a static method. {@code MethodHandleProxies} would
 * do that only for a public interface.
 */
final class FunctionAdapter implements InvocationHandler {
  private final MethodHandle target;

  private FunctionAdapter(MethodHandle target) {
    this.target = target;
  }

  static Object of(Class<?> type, MethodHandle target) {
    return Proxy.newProxyInstance(
        type.getClassLoader(), new Class<?>[] {type}, new FunctionAdapter(target));
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A function is equal to itself only, as a lambda is.
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given)
      throws Throwable {
    Object[] args = given == null ? new Object[0] : given;
    Class<?> declarer = method.getDeclaringClass();
    if (declarer == Object.class) {
      return switch (method.getName()) {
        case "equals" -> proxy == args[0];
        case "hashCode" -> System.identityHashCode(proxy);
        default -> "a scanned function " + target.type();
      };
    }
    if (!method.isDefault()) {
      // The result may need widening, as from an int to the interface's long.
      return target
          .asType(target.type().changeReturnType(method.getReturnType()))
          .invokeWithArguments(args);
    }
    return Modifier.isPublic(declarer.getModifiers())
        ? InvocationHandler.invokeDefault(proxy, method, args)
        : ScannedTable.lookupIn(declarer)
            .unreflectSpecial(method, declarer)
            .bindTo(proxy)
            .invokeWithArguments(args);
  }
}
