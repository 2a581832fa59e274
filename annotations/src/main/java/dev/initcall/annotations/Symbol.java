package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Imports a symbol into a parameter of an initcall's method, constructor or {@code init}, or of the
 * constructor or method of a {@link Section} entry or an {@link ExportSymbol}.
 *
 * <p>An {@code Optional} parameter is a weak reference, empty if nothing defines the symbol; any
 * other that is undefined is a link error. Importing what another initcall exports implies {@link
 * InitCall#needs} on that call, or {@link InitCall#after} if the reference is weak.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Symbol {
  /**
   * {@return the symbol's name} If it is left out, the symbol is named by the parameter's type,
   * inside any {@code Optional}.
   */
  String value() default "";

  /** {@return the namespace that the symbol was exported into, if any} */
  String namespace() default "";
}
