package dev.initcall.gradle;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.index.Indexer;
import java.io.File;
import java.io.IOException;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;
import org.gradle.workers.WorkerExecutor;

/** Writes the tables for all classes of a source set, into a folder of its own. */
@CacheableTask
abstract class IndexTask extends DefaultTask {
  /** What the task reads and writes. It sends the same to its worker. */
  interface Settings extends WorkParameters {
    @Classpath
    ConfigurableFileCollection getClasses();

    @Classpath
    ConfigurableFileCollection getLibraries();

    @InputFile
    @Optional
    @PathSensitive(PathSensitivity.NONE)
    RegularFileProperty getConfig();

    @Input
    @Optional
    Property<String> getIndexed();

    @OutputDirectory
    DirectoryProperty getTables();
  }

  private final WorkerExecutor workers;
  private final FileSystemOperations files;

  @Inject
  @SuppressWarnings("InjectOnConstructorOfAbstractClass") // Gradle makes the subclass.
  public IndexTask(WorkerExecutor workers, FileSystemOperations files) {
    this.workers = workers;
    this.files = files;
  }

  @Nested
  public abstract Settings getSettings();

  @Nested
  public abstract Property<JavaLauncher> getLauncher();

  @TaskAction
  void index() {
    Settings own = getSettings();
    files.delete(spec -> spec.delete(own.getTables().getAsFileTree()));
    // If kapt has run the processor, the tables exist, and a jar cannot hold two lists of them.
    if (own.getClasses().filter(each -> new File(each, TableFormat.LIST_FILE).exists()).isEmpty()) {
      File java = getLauncher().get().getExecutablePath().getAsFile();
      workers
          .processIsolation(worker -> worker.getForkOptions().setExecutable(java))
          .submit(
              Work.class,
              sent -> {
                sent.getClasses().from(own.getClasses().filter(File::exists));
                sent.getLibraries().from(own.getLibraries().filter(File::exists));
                sent.getConfig().set(own.getConfig());
                sent.getIndexed().set(own.getIndexed());
                sent.getTables().set(own.getTables());
              });
    }
  }

  /** Runs in a JVM of the project's toolchain, whose javac can read the classes. */
  abstract static class Work implements WorkAction<Settings> {
    @Inject // Gradle refuses a class that is not public without this.
    @SuppressWarnings("InjectOnConstructorOfAbstractClass")
    public Work() {}

    @Override
    public void execute() {
      Settings sent = getParameters();
      Indexer indexer =
          new Indexer(
              ApplicationWork.paths(sent.getClasses()),
              ApplicationWork.paths(sent.getLibraries()),
              sent.getTables().getAsFile().get().toPath());
      try {
        String config = sent.getConfig().getAsFile().map(File::getPath).getOrNull();
        ApplicationWork.report(indexer.index(config, sent.getIndexed().getOrNull()), "");
      } catch (BadInputException | IOException e) {
        throw ApplicationWork.failure(e);
      }
    }
  }
}
