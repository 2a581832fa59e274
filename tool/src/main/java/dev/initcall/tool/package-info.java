/** The {@code initcall} command. Its command line is the interface; its classes are no API. */
@NullMarked
package dev.initcall.tool;

import org.jspecify.annotations.NullMarked;
