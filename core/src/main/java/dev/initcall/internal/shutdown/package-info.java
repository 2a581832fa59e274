/** The kernel's life from new to closed, and the stack of steps that undoes what has started. */
@NullMarked
package dev.initcall.internal.shutdown;

import org.jspecify.annotations.NullMarked;
