/** Reads a boot's log into a timeline, and draws that. */
@NullMarked
package dev.initcall.tool.graph;

import org.jspecify.annotations.NullMarked;
