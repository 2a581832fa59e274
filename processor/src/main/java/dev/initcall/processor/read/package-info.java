/** Internal: shows the compiler's classes to the rules, and reports what they find. */
@NullMarked
package dev.initcall.processor.read;

import org.jspecify.annotations.NullMarked;
