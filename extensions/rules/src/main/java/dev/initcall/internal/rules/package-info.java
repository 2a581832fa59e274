/**
 * Checks how the annotations are used, and turns each entry into the rows of a table. Start with
 * {@link dev.initcall.internal.rules.Rules}. The processor has a relocated copy of this package.
 */
@NullMarked
package dev.initcall.internal.rules;

import org.jspecify.annotations.NullMarked;
