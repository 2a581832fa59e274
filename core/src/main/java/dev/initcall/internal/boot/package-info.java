/** Walks the initcalls of one image, as Linux's {@code do_initcalls} does. */
@NullMarked
package dev.initcall.internal.boot;

import org.jspecify.annotations.NullMarked;
