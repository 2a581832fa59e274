/** Looks for everything that would fail the boot or lose an entry, without running any. */
@NullMarked
package dev.initcall.internal.check;

import org.jspecify.annotations.NullMarked;
