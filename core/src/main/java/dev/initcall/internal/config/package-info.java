/** Parses what users write to set a kernel up: config files, link orders and command lines. */
@NullMarked
package dev.initcall.internal.config;

import org.jspecify.annotations.NullMarked;
