/**
 * The runtime. An application starts with {@link dev.initcall.Registry}, a test or a host with a
 * {@link dev.initcall.Kernel} of its own, and a library with {@link
 * dev.initcall.SectionTable#load}.
 */
@NullMarked
package dev.initcall;

import org.jspecify.annotations.NullMarked;
