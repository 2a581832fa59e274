/** Makes tables at run time, from classes that were compiled without the processor. */
@NullMarked
package dev.initcall.internal.scan;

import org.jspecify.annotations.NullMarked;
