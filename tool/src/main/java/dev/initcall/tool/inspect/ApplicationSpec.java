package dev.initcall.tool.inspect;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names an application's jars and folders, and the settings that it will start with. */
public record ApplicationSpec(
    List<Path> classPath, List<Path> configFiles, @Nullable Path orderFile, List<String> scanned) {}
