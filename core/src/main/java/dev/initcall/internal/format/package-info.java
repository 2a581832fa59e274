/** The table format, and what reads it. The rules write rows with the same {@code Cells}. */
@NullMarked
package dev.initcall.internal.format;

import org.jspecify.annotations.NullMarked;
