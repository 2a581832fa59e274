/** Internal: checks annotated elements, and turns them into the model's rows. */
@NullMarked
package dev.initcall.processor.read;

import org.jspecify.annotations.NullMarked;
