/**
 * Fills the rules' model from class files, and loads no class. Reflection would not do: it shows no
 * annotation with class retention, and fails on a class that mentions an absent one.
 */
@NullMarked
package dev.initcall.internal.classfile;

import org.jspecify.annotations.NullMarked;
