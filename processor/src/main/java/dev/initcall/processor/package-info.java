/** The annotation processor. It drives the rounds: {@code read}, and then {@code write}. */
@NullMarked
package dev.initcall.processor;

import org.jspecify.annotations.NullMarked;
