/** Real compilers, jars and JVMs for tests. Start with {@link dev.initcall.testkit.Project}. */
@NullMarked
package dev.initcall.testkit;

import org.jspecify.annotations.NullMarked;
