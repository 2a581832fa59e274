/**
 * The annotations that put a class, field or method into a section: a named, ordered table of
 * entries. Start with {@link dev.initcall.annotations.InitCall}.
 *
 * <p>They take effect through {@code initcall-processor}, which must be on the compiler's processor
 * path. Entries may be package-private, but not private.
 */
@NullMarked
package dev.initcall.annotations;

import org.jspecify.annotations.NullMarked;
