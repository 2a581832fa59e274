/**
 * Reads an application's class path, and describes what the runtime would make of it. No other
 * package of the tool uses core's rooms, except for their messages.
 */
@NullMarked
package dev.initcall.tool.inspect;

import org.jspecify.annotations.NullMarked;
