package dev.initcall.tool.inspect;

import java.io.File;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Names an application's jars and folders, and the settings that it will start with.
 *
 * @param provided the symbols that it gives to its kernel, as {@code NAME} or {@code NAME=TYPE}
 * @param services the types whose ordinary providers join their sections
 * @param modules the jars and folders that it loads as modules
 * @param shared the packages that its isolated modules take from the host
 * @param advice for each jar or folder, what to say if it was compiled without the processor
 */
public record ApplicationSpec(
    List<File> classPath,
    List<File> configFiles,
    @Nullable File orderFile,
    List<String> scanned,
    List<String> provided,
    List<String> services,
    List<File> modules,
    List<String> shared,
    Map<File, String> advice)
    implements Serializable {}
