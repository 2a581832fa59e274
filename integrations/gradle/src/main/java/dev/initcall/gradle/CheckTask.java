package dev.initcall.gradle;

import dev.initcall.tool.Application;
import dev.initcall.tool.inspect.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.inject.Inject;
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
    submit(Checking.class, inputs -> inputs.getOutput().set(getReport().getAsFile().get()));
  }

  abstract static class Checking extends ApplicationWork {
    @Inject // Gradle refuses a class that is not public without this.
    @SuppressWarnings("InjectOnConstructorOfAbstractClass")
    public Checking() {}

    @Override
    Verdict run(Application application, Path report) throws IOException {
      Verdict verdict = application.check();
      Files.write(report, verdict.lines());
      return verdict;
    }
  }
}
