package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Switches entries off unless certain classes are present, or absent, at run time. No class is
 * loaded to find that out. The annotation may stand wherever {@link IfConfig} may, and switches
 * entries off in the same way.
 *
 * <p>A tool that relocates packages, such as Maven's Shade plugin, rewrites the class names given
 * here. An obfuscator does not, and must be told to keep the names of those classes.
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
