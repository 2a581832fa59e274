package dev.initcall.tool.inspect;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names an application's jars and folders, and the settings that it will start with.
 *
 * @param provided the symbols that it gives to its kernel, each as {@code NAME} or {@code
 *     NAME=TYPE}
 * @param services the types whose ordinary providers join their sections
 * @param modules the jars and folders that it loads as modules
 * @param shared the packages that its isolated modules take from the host
 */
public record ApplicationSpec(
    List<Path> classPath,
    List<Path> configFiles,
    @Nullable Path orderFile,
    List<String> scanned,
    List<String> provided,
    List<String> services,
    List<Path> modules,
    List<String> shared) {}
