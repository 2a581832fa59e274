/**
 * The annotations that register a class, a static method or a static final field. What they
 * register is called an entry.
 *
 * <ul>
 *   <li>{@link dev.initcall.annotations.InitCall} runs code when the application starts, and {@link
 *       dev.initcall.annotations.ExitCall} when it stops.
 *   <li>{@link dev.initcall.annotations.Section} adds an entry to an ordered list of your own.
 *   <li>{@link dev.initcall.annotations.ExportSymbol} and {@link dev.initcall.annotations.Symbol}
 *       pass an object from one entry to another.
 *   <li>{@link dev.initcall.annotations.IfConfig}, {@link dev.initcall.annotations.IfClass} and
 *       {@link dev.initcall.annotations.BootParam} make entries configurable.
 * </ul>
 *
 * <p>They take effect through {@code initcall-processor}, which must be on the compiler's processor
 * path. Entries may be package-private, but not private.
 */
@NullMarked
package dev.initcall.annotations;

import org.jspecify.annotations.NullMarked;
