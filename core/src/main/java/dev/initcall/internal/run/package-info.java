/**
 * What changes while a kernel runs: the values that were made, the steps that will undo them, and
 * the look-ups.
 */
@NullMarked
package dev.initcall.internal.run;

import org.jspecify.annotations.NullMarked;
