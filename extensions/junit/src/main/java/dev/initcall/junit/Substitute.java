package dev.initcall.junit;

import dev.initcall.Kernel;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Makes a field's value a symbol of the test's kernel, and skips the initcall that would have
 * exported it, as {@link Kernel.Builder#substitute(String, Class, Object)} does. Importers see the
 * field's type.
 *
 * <p>The field may be static, and may belong to a superclass of the test or to a class around a
 * {@code @Nested} one. If two fields substitute one symbol, the field in the subclass or the nested
 * class is used. The field is read once for each test, just before the boot, and the kernel does
 * not close its value.
 *
 * <p>A field that is null until a {@code @BeforeEach} method sets it is made null again before each
 * test, also if it is static or the tests share one instance.
 *
 * @see InitCallTest
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
@ExtendWith(KernelExtension.class)
public @interface Substitute {
  /** {@return the symbol's name} If it is left out, the symbol is named by the field's type. */
  String value() default "";
}
