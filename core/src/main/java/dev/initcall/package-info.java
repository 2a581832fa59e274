/**
 * The runtime: start with {@link dev.initcall.Registry}, or {@link dev.initcall.Kernel} for an
 * isolated instance. Each feature here is a walker over the linked tables.
 *
 * <p>Cold start is class loading. So what a plain boot runs has no lambda, stream, regular
 * expression or logger, and every other feature is in classes that load only when it is used.
 */
@NullMarked
package dev.initcall;

import org.jspecify.annotations.NullMarked;
