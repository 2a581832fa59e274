/** Answers questions about a section's entry from its table, without loading the entry's class. */
@NullMarked
package dev.initcall.internal.metadata;

import org.jspecify.annotations.NullMarked;
