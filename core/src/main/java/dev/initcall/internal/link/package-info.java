/**
 * The link step: one function from tables and settings to an {@link
 * dev.initcall.internal.link.Image}. It runs no entry's code. Afterwards an image changes only in
 * that each entry records how its initcall has ended.
 */
@NullMarked
package dev.initcall.internal.link;

import org.jspecify.annotations.NullMarked;
