package dev.initcall.gradle;

import dev.initcall.LinkException;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.FileCollection;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Nested;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;
import org.gradle.workers.WorkerExecutor;

/**
 * Runs a job of the tool in a JVM of the project's toolchain. Gradle's own JVM may be too old for
 * the classes, and a class archive fits only the JDK that made it.
 */
@DisableCachingByDefault(because = "each subclass decides")
@SuppressWarnings({"InjectOnConstructorOfAbstractClass", "JavaxInjectOnAbstractMethod"})
abstract class ToolTask extends DefaultTask {
  @Nested
  public abstract Property<JavaLauncher> getLauncher();

  @Inject
  protected abstract WorkerExecutor getWorkers();

  /** Submits a job, which logs its problems and fails the task if it has an error. */
  void submit(Job job) {
    File java = getLauncher().get().getExecutablePath().getAsFile();
    getWorkers()
        .processIsolation(worker -> worker.getForkOptions().setExecutable(java))
        .submit(Work.class, parameters -> parameters.getJob().set(job));
  }

  /** Leaves out folders that do not exist, such as the resources of a project without any. */
  static List<File> existing(FileCollection files) {
    return files.getFiles().stream().filter(File::exists).toList();
  }

  interface Parameters extends WorkParameters {
    Property<Job> getJob();
  }

  abstract static class Work implements WorkAction<Parameters> {
    @Inject // Gradle refuses a class that is not public without this.
    public Work() {}

    @Override
    public void execute() {
      Logger log = Logging.getLogger(Work.class);
      Job job = getParameters().getJob().get();
      LogLevel level = job instanceof Job.WriteMap ? LogLevel.QUIET : LogLevel.LIFECYCLE;
      try {
        Verdict verdict = job.run(line -> log.log(level, "{}", line));
        verdict.errors().forEach(error -> log.error("error: {}", error));
        verdict.warnings().forEach(warning -> log.warn("warning: {}", warning));
        if (!verdict.passed()) {
          throw new GradleException(verdict.summary());
        }
        log.lifecycle(verdict.summary());
      } catch (LinkException e) {
        throw new GradleException(e.getMessage());
      } catch (IOException e) {
        throw new GradleException(ToolMessage.TOOL_FAILED.format(e), e);
      }
    }
  }
}
