package dev.initcall.internal.link;

import dev.initcall.internal.format.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * A parameter, and what the link step bound it to.
 *
 * @param definition null for the kernel, and for a symbol that nothing defines
 */
public record Import(Parameter parameter, @Nullable Definition definition) {}
