package dev.initcall.gradle;

import dev.initcall.gradle.ApplicationWork.Command;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkerExecutor;

/**
 * Reads the project as an application. The work runs in a JVM of the project's toolchain, since
 * Gradle's own may be too old for the classes, and an archive fits only the JDK that made it.
 */
@DisableCachingByDefault(because = "each subclass decides")
public abstract class ApplicationTask extends DefaultTask implements ApplicationSettings {
  /** Gradle calls this. */
  protected ApplicationTask() {}

  /** {@return the jars and folders of the application} */
  @Classpath
  public abstract ConfigurableFileCollection getClassPath();

  /** {@return the name of the project or library that each jar or folder comes from} */
  @Internal
  public abstract MapProperty<File, String> getOwners();

  /** {@return the JDK that the application is for} */
  @Nested
  public abstract Property<JavaLauncher> getLauncher();

  /** {@return the names of the config files, since a missing file does not count as a change} */
  @Input
  protected List<String> getConfigNames() {
    return getConfig().getFiles().stream().map(File::getName).toList();
  }

  /** {@return Gradle's service for work in other JVMs} */
  @Inject
  @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it.
  protected abstract WorkerExecutor getWorkers();

  void submit(Command command, File output, Consumer<ApplicationWork.Inputs> own) {
    File java = getLauncher().get().getExecutablePath().getAsFile();
    getWorkers()
        .processIsolation(worker -> worker.getForkOptions().setExecutable(java))
        .submit(
            ApplicationWork.class,
            inputs -> {
              inputs.getCommand().set(command);
              inputs.getOutput().set(output);
              // Some folders do not exist, such as the resources of a project that has none.
              inputs.getClassPath().from(getClassPath().filter(File::exists));
              inputs.getOwners().set(getOwners());
              copy(this, inputs);
              own.accept(inputs);
            });
  }

  static void copy(ApplicationSettings from, ApplicationSettings to) {
    to.getConfig().from(from.getConfig());
    to.getOrder().convention(from.getOrder());
    to.getScan().addAll(from.getScan());
    to.getProvide().addAll(from.getProvide());
    to.getServiceTypes().addAll(from.getServiceTypes());
    to.getShare().addAll(from.getShare());
    to.getModules().from(from.getModules());
  }
}
