/** The {@code initcall} command. The build plugins share its packages, which are no API. */
@NullMarked
package dev.initcall.tool;

import org.jspecify.annotations.NullMarked;
