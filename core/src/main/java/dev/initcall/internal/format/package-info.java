/** The table format. No other package knows how a row is laid out in cells. */
@NullMarked
package dev.initcall.internal.format;

import org.jspecify.annotations.NullMarked;
