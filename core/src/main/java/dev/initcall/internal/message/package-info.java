/**
 * The catalogue of tagged messages, with one enum for each kind of problem, and the helpers that
 * word them. docs/errors.md lists every tag.
 */
@NullMarked
package dev.initcall.internal.message;

import org.jspecify.annotations.NullMarked;
