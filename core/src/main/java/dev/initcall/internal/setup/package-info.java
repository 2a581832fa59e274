/** Collects a kernel's settings from its builder, the system properties and the environment. */
@NullMarked
package dev.initcall.internal.setup;

import org.jspecify.annotations.NullMarked;
