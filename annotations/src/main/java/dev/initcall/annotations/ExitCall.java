package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method once, at shutdown, if an {@link InitCall} of the same class has succeeded.
 * If the class has no initcall, the method runs after any boot, when all initcalls have stopped.
 *
 * <p>The method returns {@code void} or {@code int}. If it throws, or returns a code other than
 * zero, that is logged and the shutdown goes on.
 *
 * <p>Since 0.3.0 the method may have parameters, each of which is a {@link Symbol} or the {@code
 * Kernel}. The method runs before the symbols that it imports are stopped. It is skipped if a
 * symbol that is not {@code Optional} never started, or if the kernel's {@code include} or {@code
 * exclude} setting left out all initcalls of its class.
 *
 * <p>Classes stop in the reverse of the order in which they first started. Several exit calls of
 * one class run in reverse source order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ExitCall {}
