/** What core and the artifact {@code initcall-modules} know of each other. */
@NullMarked
package dev.initcall.internal.extension;

import org.jspecify.annotations.NullMarked;
