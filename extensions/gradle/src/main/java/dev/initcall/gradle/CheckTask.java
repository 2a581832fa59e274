package dev.initcall.gradle;

import dev.initcall.gradle.ApplicationWork.Command;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;

/** Fails the build on link problems, annotated classes that no table holds, and stale entries. */
@CacheableTask
public abstract class CheckTask extends ApplicationTask {
  /** Gradle calls this. */
  public CheckTask() {}

  /** {@return the file that keeps the problems, for builds in which the task is up to date} */
  @OutputFile
  public abstract RegularFileProperty getReport();

  @TaskAction
  void check() {
    submit(Command.CHECK, getReport().getAsFile().get(), inputs -> {});
  }
}
