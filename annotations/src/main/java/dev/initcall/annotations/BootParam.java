package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Hands the value of a boot parameter to a static method, before any {@link InitCall} runs. A boot
 * parameter is a word {@code name=value} in the arguments of {@code Registry.runAll} or in the
 * setting {@code initcall.cmdline}.
 *
 * <p>The method takes one {@code String}, {@code boolean}, {@code int} or {@code long}, and returns
 * {@code void}, or an {@code int} that is zero for success. It is called each time the name occurs.
 *
 * <p>The name may also occur alone, without {@code =value}. In {@code initcall.cmdline}, that gives
 * a {@code boolean} method {@code true} and a {@code String} method the empty string. In the
 * arguments of {@code runAll}, such a word may be meant for the application, so two limits apply.
 * Only a {@code boolean} method receives it. And no method receives it if it directly follows an
 * option: in {@code --mode debug}, the word {@code debug} is taken to be the value of {@code
 * --mode}.
 *
 * <p>If the value does not fit the method's type, or the method throws or returns an error code, no
 * initcall runs and the boot fails. With {@code Kernel.Builder.keepGoing()} the failure is only
 * logged. No message shows the value, since it may be a secret.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface BootParam {
  /** {@return the parameter's name, in which {@code -} and {@code _} are the same} */
  String value();

  /** {@return whether to run before all {@code @BootParam} methods that are not early} */
  boolean early() default false;
}
