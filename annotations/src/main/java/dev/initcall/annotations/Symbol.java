package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Imports a symbol into a parameter of an initcall: of its method, its constructor or its {@code
 * init}.
 *
 * <p>An {@code Optional} parameter is a weak reference, empty if nothing defines the symbol; any
 * other that is undefined is a link error. Importing what another initcall exports implies {@link
 * InitCall#needs} on that call, or {@link InitCall#after} if the reference is weak.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Symbol {
  /** {@return the symbol's name} */
  String value();

  /** {@return the namespace that the symbol was exported into, if any} */
  String namespace() default "";
}
