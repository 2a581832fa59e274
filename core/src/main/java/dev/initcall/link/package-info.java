/**
 * Internal: the link step. It selects, joins and orders rows, resolves symbols and dependencies,
 * and lists what is wrong. It runs no entry of its own accord.
 */
@NullMarked
package dev.initcall.link;

import org.jspecify.annotations.NullMarked;
