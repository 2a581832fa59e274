/** What the kernel needs of the JVM itself: its exit, its log, and what its threads wait for. */
@NullMarked
package dev.initcall.internal.jvm;

import org.jspecify.annotations.NullMarked;
