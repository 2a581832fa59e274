/** The annotation processor. It drives the rounds: {@code read}, {@code model}, {@code write}. */
@NullMarked
package dev.initcall.processor;

import org.jspecify.annotations.NullMarked;
