package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a {@link Section} entry the keys by which a table's {@code match} and {@code probe} find it
 * without loading its class. Keys on a macro are added to those of its entries.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface Match {
  /** {@return the keys: literal text, compared without regard to letter case} */
  String[] value();
}
