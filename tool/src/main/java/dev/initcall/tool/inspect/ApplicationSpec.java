package dev.initcall.tool.inspect;

import java.io.File;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Describes an application for the tool: its code, and the settings that it will start with.
 *
 * @param classPath its jars and class folders, in the order of search
 * @param configFiles its {@code .config} files; a later one wins
 * @param orderFile its link-order file, or null if it has none
 * @param providedSymbols what it gives to {@code provide}, as {@code NAME} or {@code NAME=TYPE}
 * @param serviceTypes the types whose {@code ServiceLoader} providers become entries
 * @param modules the jars and folders that it loads as modules
 * @param sharedPackages the packages that even an isolated module takes from the application
 * @param noProcessorErrors for each jar or folder, the error if it was built without the processor
 */
public record ApplicationSpec(
    List<File> classPath,
    List<File> configFiles,
    @Nullable File orderFile,
    List<String> scannedPackages,
    List<String> providedSymbols,
    List<String> serviceTypes,
    List<File> modules,
    List<String> sharedPackages,
    Map<File, String> noProcessorErrors)
    implements Serializable {}
