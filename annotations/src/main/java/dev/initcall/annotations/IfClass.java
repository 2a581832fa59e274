package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes entries depend on whether classes are present at run time, and loads none to find out. It
 * goes wherever {@link IfConfig} goes, and switches entries off in the same way. Relocation
 * rewrites the names, but an obfuscator must be told to keep them.
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PACKAGE})
@Repeatable(IfClass.List.class)
public @interface IfClass {
  /**
   * {@return the classes that must be present, as in {@code org.h2.Driver}, or absent: {@code
   * !org.h2.Driver}} They are spelt as by {@link Class#getName}.
   */
  String[] value();

  /** What the compiler wraps around a repeated {@link IfClass}. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PACKAGE})
  @interface List {
    /** {@return the repeated annotations} */
    IfClass[] value();
  }
}
