/** What changes while a kernel runs: which calls have ended, the values made, and the look-ups. */
@NullMarked
package dev.initcall.internal.run;

import org.jspecify.annotations.NullMarked;
