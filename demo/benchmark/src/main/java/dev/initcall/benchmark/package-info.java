/** Generates applications, and times them as whole cold processes. See docs/performance.md. */
@NullMarked
package dev.initcall.benchmark;

import org.jspecify.annotations.NullMarked;
