/** Finds what would lose an entry or fail the boot, and runs no entry. */
@NullMarked
package dev.initcall.internal.check;

import org.jspecify.annotations.NullMarked;
