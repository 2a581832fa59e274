/** Reads an application's class path, and describes what the runtime would make of it. */
@NullMarked
package dev.initcall.tool.inspect;

import org.jspecify.annotations.NullMarked;
