package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method without parameters once, at shutdown, if an initcall of its class succeeded.
 *
 * <p>Classes stop in the reverse of the order in which they first started, and a class with no
 * initcall goes last. Several methods of one class run in reverse source order. One that throws, or
 * returns an {@code int} other than zero, is reported and does not stop the rest.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ExitCall {}
