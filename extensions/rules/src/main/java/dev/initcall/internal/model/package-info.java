/**
 * Classes as the rules see them. The processor fills this model from source, the scan from class
 * files.
 */
@NullMarked
package dev.initcall.internal.model;

import org.jspecify.annotations.NullMarked;
