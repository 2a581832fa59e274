/**
 * The Gradle plugin {@code dev.initcall}. Build scripts use {@link
 * dev.initcall.gradle.InitCallExtension} and the names of the tasks; the rest is no API.
 *
 * @since 0.2.0
 */
@NullMarked
package dev.initcall.gradle;

import org.jspecify.annotations.NullMarked;
