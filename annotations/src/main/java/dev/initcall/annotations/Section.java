package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Puts a class, a static final field or a static method into a table of your own.
 *
 * <p>A class is constructed on first use, without arguments. A method becomes an instance of the
 * functional interface {@link #type}. On an annotation type, this makes a macro, and declares the
 * section even if nothing is in it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
@Repeatable(Section.List.class)
public @interface Section {
  /** {@return the section's name: any text but the empty one and the names of built-in sections} */
  String value();

  /**
   * {@return the type that every entry must fit, compared erased} It may be left out on fields and
   * classes.
   */
  Class<?> type() default void.class;

  /** What the compiler wraps around a repeated {@link Section}. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
  @interface List {
    /** {@return the repeated annotations} */
    Section[] value();
  }
}
