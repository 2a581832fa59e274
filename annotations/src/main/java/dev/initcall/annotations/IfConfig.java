package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes entries depend on configuration symbols. It goes on an entry, a class around it, its
 * package or a macro, and all conditions must hold.
 *
 * <p>The values {@code y}, {@code m} and {@code true} are on, {@code n} and {@code false} are off,
 * and testing any other value for being on is an error. A switched-off initcall is skipped quietly;
 * any other switched-off entry is not in its table.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.PACKAGE})
@Repeatable(IfConfig.List.class)
public @interface IfConfig {
  /**
   * {@return symbols that must be on, as in {@code CONFIG_PCI}, or have a value, as in {@code
   * CONFIG_STORE=s3}} A leading {@code !} negates either. Values are compared as text.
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
