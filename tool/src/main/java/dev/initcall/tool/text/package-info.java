/** What every output of the tool does to a user's text. */
@NullMarked
package dev.initcall.tool.text;

import org.jspecify.annotations.NullMarked;
