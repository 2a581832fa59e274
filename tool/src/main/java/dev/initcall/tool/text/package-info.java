/** The messages of the tool, and the escaping of users' text in its output. */
@NullMarked
package dev.initcall.tool.text;

import org.jspecify.annotations.NullMarked;
