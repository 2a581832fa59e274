/** Writes the tables for classes that were compiled without the processor. */
@NullMarked
package dev.initcall.tool.index;

import org.jspecify.annotations.NullMarked;
