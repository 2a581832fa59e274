/** Internal: immutable rows and tables. They hold names only, so they outlive a round. */
@NullMarked
package dev.initcall.processor.model;

import org.jspecify.annotations.NullMarked;
