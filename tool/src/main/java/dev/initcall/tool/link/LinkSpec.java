package dev.initcall.tool.link;

import java.nio.file.Path;
import java.util.List;

/**
 * What {@code link} needs besides the application.
 *
 * @param jvmOptions the options that the application always runs with, one argument of java each
 */
public record LinkSpec(String mainClass, Path output, List<String> jvmOptions) {}
