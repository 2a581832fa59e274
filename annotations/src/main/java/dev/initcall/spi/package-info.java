/** What generated tables extend. Programs have no use for this package. */
@NullMarked
package dev.initcall.spi;

import org.jspecify.annotations.NullMarked;
