/** Internal: renders tables without judging them, and keeps the compiler's output in step. */
@NullMarked
package dev.initcall.processor.write;

import org.jspecify.annotations.NullMarked;
