/** Internal: finds the generated tables that a class loader can see, and reads their rows. */
@NullMarked
package dev.initcall.table;

import org.jspecify.annotations.NullMarked;
