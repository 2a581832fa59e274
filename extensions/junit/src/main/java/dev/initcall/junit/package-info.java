/**
 * A JUnit 5 extension: start with {@link dev.initcall.junit.InitCallTest}.
 *
 * <p>It uses only the public API of the core, because a build may put the core on the module path
 * and this jar on the class path.
 */
@NullMarked
package dev.initcall.junit;

import org.jspecify.annotations.NullMarked;
