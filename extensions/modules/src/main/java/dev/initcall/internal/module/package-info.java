/** Loads jars into a running kernel, and takes them out again. */
@NullMarked
package dev.initcall.internal.module;

import org.jspecify.annotations.NullMarked;
