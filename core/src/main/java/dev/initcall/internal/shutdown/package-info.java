/** The kernel's life from new to closed, and the threads that run its steps. */
@NullMarked
package dev.initcall.internal.shutdown;

import org.jspecify.annotations.NullMarked;
