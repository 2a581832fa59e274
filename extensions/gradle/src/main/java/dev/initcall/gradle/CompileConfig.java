package dev.initcall.gradle;

import dev.initcall.tool.index.IndexJob;
import java.util.List;
import org.gradle.api.Project;
import org.gradle.api.file.RegularFile;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.process.CommandLineArgumentProvider;

/** Gives the processor its config file, and tells Gradle that the compilation reads that file. */
final class CompileConfig implements CommandLineArgumentProvider {
  private final Provider<RegularFile> file;

  /** A file that the task's own arguments name wins over the one of the {@code initcall} block. */
  CompileConfig(JavaCompile task, InitCallExtension extension) {
    Project project = task.getProject();
    Provider<String> path =
        project.provider(
            () -> IndexJob.valueOf(IndexJob.CONFIG, task.getOptions().getCompilerArgs()));
    file =
        project.getLayout().getProjectDirectory().file(path).orElse(extension.getCompileConfig());
  }

  @InputFile
  @Optional
  @PathSensitive(PathSensitivity.NONE)
  public Provider<RegularFile> getFile() {
    return file;
  }

  /** The last option wins, so this also replaces a relative path, which javac would not find. */
  @Override
  public List<String> asArguments() {
    return file.isPresent() ? List.of(IndexJob.CONFIG + file.get().getAsFile()) : List.of();
  }
}
