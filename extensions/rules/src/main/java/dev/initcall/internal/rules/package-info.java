/**
 * What may be annotated, and the rows that follow. Start with {@link
 * dev.initcall.internal.rules.Rules}. The processor has a relocated copy of this package.
 */
@NullMarked
package dev.initcall.internal.rules;

import org.jspecify.annotations.NullMarked;
