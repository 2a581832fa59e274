package dev.initcall.internal.extension;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the public {@code LoadedModule} shows of a module. */
public record ModuleFacts(
    String name, @Nullable String version, Path path, List<String> requires, List<String> usedBy) {}
