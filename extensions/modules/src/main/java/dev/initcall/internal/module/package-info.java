/**
 * Loads jars into a running kernel, and takes them out again. Loading plain jars uses no lambda,
 * because the first one costs a cold JVM some tens of milliseconds.
 */
@NullMarked
package dev.initcall.internal.module;

import org.jspecify.annotations.NullMarked;
