/**
 * The Maven goals {@code index}, {@code test-index}, {@code check}, {@code map} and {@code link}.
 * Their parameters are the interface; their classes are no API.
 *
 * @since 0.2.0
 */
@NullMarked
package dev.initcall.maven;

import org.jspecify.annotations.NullMarked;
