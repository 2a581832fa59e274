package dev.initcall.internal.metadata;

import dev.initcall.internal.format.AnnotationValue;
import dev.initcall.internal.link.Boxing;
import dev.initcall.internal.link.TypeNames;
import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.annotation.IncompleteAnnotationException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An annotation object that keeps the contract of {@link Annotation}. Each value is made when it is
 * read, and defaults come from the annotation's class, as they do with reflection.
 */
final class AnnotationProxy implements InvocationHandler {
  private final Class<? extends Annotation> type;
  private final Map<String, AnnotationValue> values = new HashMap<>();
  private final @Nullable ClassLoader loader;

  private AnnotationProxy(Class<? extends Annotation> type, @Nullable ClassLoader loader) {
    this.type = type;
    this.loader = loader;
  }

  /** Takes the annotation as it is written, and the loader of the classes that it names. */
  static <A extends Annotation> A of(
      Class<A> type, AnnotationValue written, @Nullable ClassLoader loader) {
    AnnotationProxy handler = new AnnotationProxy(type, loader);
    for (AnnotationValue value : written.parts()) {
      handler.values.put(value.member(), value);
    }
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  @Override
  public Object invoke(Object proxy, Method method, Object @Nullable [] args)
      throws ReflectiveOperationException {
    if (args != null) { // Only equals has a parameter.
      return isEqualTo(args[0]);
    }
    return switch (method.getName()) {
      case "annotationType" -> type;
      case "hashCode" -> hash();
      case "toString" -> describe();
      default -> valueOf(method);
    };
  }

  private Object valueOf(Method member) {
    AnnotationValue written = values.get(member.getName());
    Object value =
        written != null
            ? convert(written, member.getReturnType(), member)
            : member.getDefaultValue();
    if (value == null) {
      throw new IncompleteAnnotationException(type, member.getName());
    }
    return value;
  }

  private Object convert(AnnotationValue written, Class<?> wanted, Method member) {
    if (wanted.isArray()) {
      List<AnnotationValue> elements =
          written.kind().equals(AnnotationValue.ARRAY) ? written.parts() : List.of(written);
      Object array = Array.newInstance(wanted.getComponentType(), elements.size());
      for (int i = 0; i < elements.size(); i++) {
        Array.set(array, i, convert(elements.get(i), wanted.getComponentType(), member));
      }
      return array;
    }
    String text = written.text();
    Object value =
        switch (written.kind()) {
          case "String" -> text;
          case "Boolean" -> Boolean.valueOf(text);
          case "Character" -> text.charAt(0);
          case "Byte" -> Byte.valueOf(text);
          case "Short" -> Short.valueOf(text);
          case "Integer" -> Integer.valueOf(text);
          case "Long" -> Long.valueOf(text);
          case "Float" -> Float.valueOf(text);
          case "Double" -> Double.valueOf(text);
          case AnnotationValue.CLASS -> load(text);
          case AnnotationValue.ENUM -> wanted.isEnum() ? constantOf(wanted, text) : null;
          case AnnotationValue.ANNOTATION ->
              text.equals(wanted.getName())
                  ? of(wanted.asSubclass(Annotation.class), written, loader)
                  : null;
          default -> null;
        };
    if (value == null || !Boxing.of(wanted).isInstance(value)) {
      throw new AnnotationTypeMismatchException(member, written.kind());
    }
    return value;
  }

  private Class<?> load(String name) {
    try {
      return TypeNames.load(name, loader);
    } catch (ClassNotFoundException e) {
      throw new TypeNotPresentException(name, e);
    }
  }

  /** The class is an enum, but its type argument cannot be written. */
  @SuppressWarnings({"rawtypes", "unchecked"})
  private static Object constantOf(Class enumType, String name) {
    try {
      return Enum.valueOf(enumType, name);
    } catch (IllegalArgumentException e) {
      throw (RuntimeException) new EnumConstantNotPresentException(enumType, name).initCause(e);
    }
  }

  private boolean isEqualTo(@Nullable Object other) throws ReflectiveOperationException {
    if (other == null || !type.isInstance(other)) {
      return false;
    }
    Object handler =
        Proxy.isProxyClass(other.getClass()) ? Proxy.getInvocationHandler(other) : null;
    for (Method member : members()) {
      member.trySetAccessible();
      if (!Objects.deepEquals(
          valueOf(member),
          handler instanceof AnnotationProxy ours ? ours.valueOf(member) : member.invoke(other))) {
        return false;
      }
    }
    return true;
  }

  private int hash() {
    int hash = 0;
    for (Method member : members()) {
      // This is the formula of Annotation.hashCode. Wrapping the value lets deepHashCode hash an
      // array of any type, and adds 31, which is taken off again.
      int ofValue = Arrays.deepHashCode(new Object[] {valueOf(member)}) - 31;
      hash += (127 * member.getName().hashCode()) ^ ofValue;
    }
    return hash;
  }

  private String describe() {
    StringJoiner text = new StringJoiner(", ", "@" + type.getName() + "(", ")");
    for (Method member : members()) {
      AnnotationValue written = values.get(member.getName());
      // A class that is written out is named without being loaded.
      Class<?> kind = member.getReturnType();
      Object value =
          written != null && (kind == Class.class || kind == Class[].class)
              ? written
              : valueOf(member);
      text.add(member.getName() + "=" + describe(value));
    }
    return text.toString();
  }

  private static String describe(Object value) {
    if (value instanceof AnnotationValue written) {
      return written.kind().equals(AnnotationValue.ARRAY)
          ? describe(written.parts().toArray())
          : written.text() + ".class";
    } else if (value.getClass().isArray()) {
      StringJoiner elements = new StringJoiner(", ", "{", "}");
      for (int i = 0; i < Array.getLength(value); i++) {
        elements.add(describe(Array.get(value, i)));
      }
      return elements.toString();
    } else if (value instanceof Class<?> loaded) {
      return loaded.getTypeName() + ".class";
    }
    if (value instanceof Character) {
      return "'" + value + "'";
    }
    return value instanceof String ? "\"" + value + "\"" : value.toString();
  }

  private List<Method> members() {
    List<Method> members = new ArrayList<>(List.of(type.getDeclaredMethods()));
    members.removeIf(each -> !Modifier.isAbstract(each.getModifiers()));
    members.sort(Comparator.comparing(Method::getName));
    return members;
  }
}
