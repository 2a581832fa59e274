package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives keys to a {@link Section} entry. {@code SectionTable.match} and {@code SectionTable.probe}
 * find the entry by a key, without loading its class. If a {@linkplain AliasFor macro} carries
 * {@code @Match}, each entry that uses the macro has those keys as well as its own.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface Match {
  /** {@return the keys: literal text, compared without regard to letter case} */
  String[] value();
}
