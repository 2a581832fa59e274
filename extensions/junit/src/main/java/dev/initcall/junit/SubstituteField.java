package dev.initcall.junit;

import dev.initcall.Kernel;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** A {@link Substitute} field of one test instance. */
final class SubstituteField {
  private final Field field;
  private final Object instance;
  private final Class<?> type;
  private final String symbol;
  private @Nullable Object given;
  private boolean startedNull;

  private SubstituteField(Field field, Object instance) {
    this.field = field;
    this.instance = instance;
    type = MethodType.methodType(field.getType()).wrap().returnType();
    String name = AnnotationSupport.findAnnotation(field, Substitute.class).orElseThrow().value();
    symbol = name.isEmpty() ? type.getName() : name;
  }

  /** Returns the field to use for each symbol. Takes the outermost instance first. */
  static List<SubstituteField> of(List<Object> instances) {
    Map<String, SubstituteField> bySymbol = new LinkedHashMap<>();
    for (Object instance : instances) {
      // JUnit lists the fields of a superclass first.
      for (Field field :
          AnnotationSupport.findAnnotatedFields(instance.getClass(), Substitute.class)) {
        SubstituteField found = new SubstituteField(field, instance);
        SubstituteField earlier = bySymbol.put(found.symbol, found);
        if (earlier != null && earlier.isOtherFieldOfSameClass(field)) {
          throw MisuseMessage.SUBSTITUTE_TWICE.exception(earlier, found, found.symbol);
        }
      }
    }
    return List.copyOf(bySymbol.values());
  }

  /**
   * Makes the field null again if an earlier test set it. Otherwise the kernel would boot with that
   * test's value, before the {@code @BeforeEach} method has set this test's.
   */
  void clearLeftover(Store earlierTests) throws IllegalAccessException {
    List<Object> key = List.of(field, instance.getClass());
    SubstituteField earlier = earlierTests.get(key, SubstituteField.class);
    if (earlier != null
        && earlier.startedNull
        && (earlier.instance == instance || Modifier.isStatic(field.getModifiers()))) {
      field.setAccessible(true);
      field.set(instance, null);
    }
    startedNull = !hasValue();
    earlierTests.put(key, this);
  }

  boolean hasValue() {
    return read() != null;
  }

  void giveTo(Kernel.Builder builder) {
    given = read();
    if (given == null) {
      throw MisuseMessage.SUBSTITUTE_NULL.exception(this);
    }
    substitute(builder, type, given);
  }

  /**
   * Throws if the field has changed, since the test would then watch an object that no entry has.
   */
  void requireUnchanged() {
    Object now = read();
    boolean isSame = field.getType().isPrimitive() ? Objects.equals(now, given) : now == given;
    if (!isSame) {
      throw MisuseMessage.SUBSTITUTE_CHANGED.exception(this);
    }
  }

  @Override
  public String toString() {
    return field.getDeclaringClass().getName() + "." + field.getName();
  }

  private <T> void substitute(Kernel.Builder builder, Class<T> seenAs, Object value) {
    builder.substitute(symbol, seenAs, seenAs.cast(value));
  }

  private boolean isOtherFieldOfSameClass(Field other) {
    return !field.equals(other) && field.getDeclaringClass().equals(other.getDeclaringClass());
  }

  private @Nullable Object read() {
    return ReflectionSupport.tryToReadFieldValue(field, instance)
        .getOrThrow(e -> new IllegalStateException("cannot read " + this, e));
  }
}
