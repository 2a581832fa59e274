/** The {@code initcall} command, and the facade that the build plugins share. It is no API. */
@NullMarked
package dev.initcall.tool;

import org.jspecify.annotations.NullMarked;
