/**
 * The link step: one function from tables and settings to an immutable {@link
 * dev.initcall.internal.link.Image}. It runs no entry's code, and holds no state of a run.
 */
@NullMarked
package dev.initcall.internal.link;

import org.jspecify.annotations.NullMarked;
