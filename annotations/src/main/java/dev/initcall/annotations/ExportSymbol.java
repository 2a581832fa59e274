package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Offers an object to other annotated code, which receives it in a parameter that has {@link
 * Symbol}. Such an object is called a <em>symbol</em>. The object is:
 *
 * <ul>
 *   <li>on an {@link InitCall} method, its result, which must not be null;
 *   <li>on an {@link InitCall} class, its instance, once the initcall has succeeded;
 *   <li>on any other class, an instance that is constructed on first use;
 *   <li>on a static final field, the field's value;
 *   <li>on any other static method, the method itself, as the functional interface {@link #type}.
 * </ul>
 *
 * <p>In the first three cases, the kernel closes the object at shutdown if it is {@link
 * AutoCloseable}. If an initcall only returns a symbol that it imported, that export does not cause
 * the object to be closed.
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
   * weak exports, the first by {@linkplain InitCall link order} and class name wins. If two exports
   * of one symbol are not weak, the boot throws a {@code LinkException} before anything runs.
   */
  boolean weak() default false;

  /**
   * {@return the namespace that importers must give in {@link Symbol#namespace}, or the empty
   * string for none} A namespace marks a symbol that is not meant for everyone. It is not a part of
   * the symbol's name.
   */
  String namespace() default "";
}
