/** Finds the generated tables that a class loader can see. */
@NullMarked
package dev.initcall.internal.discover;

import org.jspecify.annotations.NullMarked;
