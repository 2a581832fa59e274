/** Writes the folder of {@code initcall link}: jars, start scripts and class archive. */
@NullMarked
package dev.initcall.tool.link;

import org.jspecify.annotations.NullMarked;
