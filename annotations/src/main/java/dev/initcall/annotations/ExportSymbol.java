package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Defines a symbol that entries import with {@link Symbol}.
 *
 * <p>It goes on a class, a static final field, or a static method that fits the functional
 * interface {@link #type}. On an {@link InitCall}, the symbol is the method's result or the class's
 * instance, once the call has succeeded; it is closed at shutdown if it is {@link AutoCloseable}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface ExportSymbol {
  /** {@return the symbol's name} If it is left out, the symbol is named by its {@link #type}. */
  String value() default "";

  /** {@return the type that importers see; by default that of the class, field or result} */
  Class<?> type() default void.class;

  /**
   * {@return whether a strong definition may replace this one} Among weak definitions, the first in
   * order wins; two strong ones are a link error.
   */
  boolean weak() default false;

  /** {@return the namespace that importers must name, or the empty string for none} */
  String namespace() default "";
}
