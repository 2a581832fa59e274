package dev.initcall.annotations;

import java.lang.annotation.Annotation;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a macro take arguments. A <em>macro</em> is an annotation type of your own that carries
 * annotations of this package, such as {@link Section}, and stands for them. Put {@code @AliasFor}
 * on a member of the macro, and the value of that member, or its default, goes to a member of the
 * target {@link #annotation}.
 *
 * <p>The target is an annotation of this package, or another macro that this macro carries. If the
 * macro carries the target, the value replaces what is written there; otherwise the macro acts as
 * if it carried the target. Both members have the same type, except that one value may go to an
 * array. An empty name of a section or symbol counts as left out.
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
