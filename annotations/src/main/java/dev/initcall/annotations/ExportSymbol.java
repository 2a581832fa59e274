package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Offers an object to other entries, which import it with {@link Symbol}. The object is:
 *
 * <ul>
 *   <li>on an {@link InitCall} method, its result, which must not be null;
 *   <li>on an {@link InitCall} class, its instance, once the call has ended {@code OK};
 *   <li>on any other class, an instance that is constructed on first use;
 *   <li>on a static final field, the field's value;
 *   <li>on any other static method, the method itself, as the functional interface {@link #type}.
 * </ul>
 *
 * <p>In the first three cases, the kernel closes the object at shutdown if it is {@link
 * AutoCloseable}. It does not close an object on behalf of an initcall that only imported it and
 * returned it again.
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
   * {@return whether this is only a default, which an export that is not weak replaces} Of several
   * weak exports, the first by link order and class name wins. Two exports of one symbol that are
   * not weak are a link error.
   */
  boolean weak() default false;

  /**
   * {@return the namespace that importers must give in {@link Symbol#namespace}, or the empty
   * string for none} It marks a symbol that is not meant for everyone, and is not a part of its
   * name.
   */
  String namespace() default "";
}
