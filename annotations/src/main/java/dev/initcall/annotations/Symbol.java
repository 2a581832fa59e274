package dev.initcall.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Fills a parameter with an object that another entry exports with {@link ExportSymbol}, or that
 * the application gives to {@code Kernel.Builder.provide}. Such an object is called a
 * <em>symbol</em>, and the parameter <em>imports</em> it. The annotation goes on a parameter of the
 * method or constructor of an {@link InitCall}, an {@link ExitCall}, a {@link Section} entry or an
 * export.
 *
 * <p>The import is required unless the parameter is an {@code Optional}. If nothing defines a
 * required symbol, the boot throws before anything runs. If the initcall that exports the symbol
 * does not succeed, the importer is skipped, or left out of its section. An {@code Optional}
 * parameter is simply empty in these two cases.
 *
 * <p>Whether the import is required or not, an importing initcall runs after the initcalls that the
 * symbol depends on. Those initcalls must be in the same level or an earlier one.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Symbol {
  /**
   * {@return the symbol's name} If it is left out, the symbol is named by the parameter's type,
   * inside any {@code Optional}.
   */
  String value() default "";

  /**
   * {@return the {@link ExportSymbol#namespace} of the symbol} It must be given if the export has
   * one.
   */
  String namespace() default "";
}
