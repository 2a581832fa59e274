package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Hands the value of the boot parameter {@code name=value} to a static method, before any initcall.
 *
 * <p>The method takes one {@code String}, {@code boolean}, {@code int} or {@code long}, and returns
 * {@code void}, or an {@code int} that is zero for success. It is called each time the name occurs.
 * A bare name gives {@code true} or the empty string. A value that does not fit is a failed result
 * in the boot's report.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface BootParam {
  /** {@return the parameter's name, in which {@code -} and {@code _} are the same} */
  String value();

  /** {@return whether to run before all handlers that are not early} */
  boolean early() default false;
}
