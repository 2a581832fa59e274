package dev.initcall.annotations;

import java.lang.annotation.Annotation;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Hands the value of a macro's member, or its default, to a member of another annotation.
 *
 * <p>The other annotation is one of this package's, or a macro that this macro carries. If the
 * macro carries it, the value replaces what is written there; otherwise the macro acts as if it
 * carried it. Both members have the same type, except that one value may go to an array. An empty
 * name of a section or symbol counts as left out.
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface AliasFor {
  /** {@return the annotation that takes the value} */
  Class<? extends Annotation> annotation();

  /** {@return the member that takes the value; by default the one with this member's name} */
  String attribute() default "";
}
