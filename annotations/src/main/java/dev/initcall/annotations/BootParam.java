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
 * A bare name gives {@code true} or the empty string. Among the arguments of {@code runAll}, only a
 * {@code boolean} handler takes a bare name, and never right after an option such as {@code
 * --mode}.
 *
 * <p>A value that does not fit, an exception or an error code stops the boot before any initcall,
 * unless the kernel is set to keep going. No message shows the value.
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
