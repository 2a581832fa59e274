/**
 * Internal: the rules and formats on which the processor and the runtime must agree. The processor
 * carries a shaded copy of this package, so it depends on nothing but the JDK and constants.
 */
@NullMarked
package dev.initcall.rules;

import org.jspecify.annotations.NullMarked;
