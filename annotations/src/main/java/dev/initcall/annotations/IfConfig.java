package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Switches entries off unless the configuration meets a condition. The configuration consists of
 * settings such as {@code CONFIG_PCI=y}, whose names are called <em>configuration symbols</em>.
 * They are unrelated to {@link Symbol}. The annotation may stand on an entry, a class around it,
 * its package or a {@linkplain AliasFor macro}, and all the conditions must hold.
 *
 * <p>The values {@code y}, {@code m}, {@code yes}, {@code true}, {@code on} and {@code 1} are on,
 * and {@code n}, {@code no}, {@code false}, {@code off} and {@code 0} are off, in any letter case.
 * It is an error if a condition asks whether any other value is on. There is one exception, as in
 * Linux: in a configuration file that is read at run time, an unquoted value that starts with y, m
 * or n counts as that letter, with a warning.
 *
 * <p>A switched-off initcall is skipped quietly. Any other switched-off entry is left out of its
 * section.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PACKAGE})
@Repeatable(IfConfig.List.class)
public @interface IfConfig {
  /**
   * {@return symbols that must be on, as in {@code CONFIG_PCI}, or have a value, as in {@code
   * CONFIG_STORE=s3}} A leading {@code !} negates either. Values are compared as text, except that
   * {@code =y} and {@code =n} take every spelling of yes and no.
   */
  String[] value();

  /** {@return whether these symbols count as on, or as having the value, when nothing sets them} */
  boolean byDefault() default false;

  /** What the compiler wraps around a repeated {@link IfConfig}. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PACKAGE})
  @interface List {
    /** {@return the repeated annotations} */
    IfConfig[] value();
  }
}
