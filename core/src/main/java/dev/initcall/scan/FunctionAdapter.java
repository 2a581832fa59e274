package dev.initcall.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A static method as a functional interface; the JDK's own adapter takes only public ones. */
final class FunctionAdapter implements InvocationHandler {
  private final MethodHandle target;

  private FunctionAdapter(MethodHandle target) {
    this.target = target;
  }

  static Object of(Class<?> type, MethodHandle target) {
    Method implemented = abstractMethods(type).get(0);
    MethodHandle fitted =
        target.asType(
            MethodType.methodType(implemented.getReturnType(), implemented.getParameterTypes()));
    return Proxy.newProxyInstance(
        type.getClassLoader(), new Class<?>[] {type}, new FunctionAdapter(fitted));
  }

  static boolean canImplement(Class<?> type, int parameterCount) {
    List<Method> methods;
    try {
      methods = abstractMethods(type);
    } catch (LinkageError e) {
      return true; // The entry is broken, and says so when it is used.
    }
    return type.isInterface()
        && !type.isSealed()
        && methods.stream().map(Method::getName).distinct().count() == 1
        && methods.stream().allMatch(method -> method.getParameterCount() == parameterCount);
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
      return target.invokeWithArguments(args);
    }
    return Modifier.isPublic(declarer.getModifiers())
        ? InvocationHandler.invokeDefault(proxy, method, args)
        : Member.lookupIn(declarer)
            .unreflectSpecial(method, declarer)
            .bindTo(proxy)
            .invokeWithArguments(args);
  }

  /** Several, if superinterfaces each declare the one method. */
  private static List<Method> abstractMethods(Class<?> type) {
    return Stream.of(type.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()) && !isOfObject(method))
        .toList();
  }

  private static boolean isOfObject(Method method) {
    return Stream.of(Object.class.getMethods())
        .anyMatch(
            each ->
                each.getName().equals(method.getName())
                    && Arrays.equals(each.getParameterTypes(), method.getParameterTypes()));
  }
}
