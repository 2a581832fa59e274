/**
 * Internal: reads from class files, with ClassGraph, the rows that the processor would have
 * written. A differential test holds the two to the same rules.
 */
@NullMarked
package dev.initcall.scan;

import org.jspecify.annotations.NullMarked;
