package dev.initcall.gradle;

import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.link.LinkJob;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.inject.Inject;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.TaskAction;

/** Checks, maps or links the project, with the settings that the application will start with. */
@CacheableTask
abstract class ApplicationTask extends ToolTask {
  static final String CHECK = "initcallCheck";
  static final String MAP = "initcallMap";
  static final String LINK = "initcallLink";

  @Inject
  @SuppressWarnings("InjectOnConstructorOfAbstractClass") // Gradle makes the subclass.
  public ApplicationTask() {}

  @Nested
  public abstract Property<InitCallExtension> getSettings();

  @Classpath
  public abstract ConfigurableFileCollection getClassPath();

  /** Returns a prepared error for every jar and folder, to show if it lacks the processor. */
  @Internal
  public abstract MapProperty<File, String> getNoProcessorErrors();

  /**
   * Returns the names of the config files, since Gradle would not rerun the task for a new name
   * whose file is missing.
   */
  @Input
  public List<String> getConfigNames() {
    return getSettings().get().getConfig().getFiles().stream().map(File::getName).toList();
  }

  @TaskAction
  void run() {
    InitCallExtension settings = getSettings().get();
    switch (getName()) {
      case CHECK -> submit(new Job.Check(spec(settings)));
      case MAP -> submit(new Job.WriteMap(spec(settings), settings.getMapFile().getAsFile().get()));
      default -> submit(link(settings));
    }
  }

  private Job link(InitCallExtension settings) {
    if (!settings.getMainClass().isPresent()) {
      throw new GradleException(ToolMessage.NO_MAIN_CLASS.format());
    }
    List<String> options = List.copyOf(settings.getJvmOptions().get());
    File folder = settings.getLinkFolder().getAsFile().get();
    return new LinkJob(
        spec(settings), settings.getMainClass().get(), folder, options, /* jarNames= */ Map.of());
  }

  /** Copies each collection, since a worker cannot deserialize those that Gradle makes. */
  private ApplicationSpec spec(InitCallExtension settings) {
    return new ApplicationSpec(
        existing(getClassPath()),
        List.copyOf(settings.getConfig().getFiles()),
        settings.getOrder().getAsFile().getOrNull(),
        List.copyOf(settings.getScan().get()),
        List.copyOf(settings.getProvide().get()),
        List.copyOf(settings.getServiceTypes().get()),
        List.copyOf(settings.getModules().getFiles()),
        List.copyOf(settings.getShare().get()),
        new TreeMap<>(getNoProcessorErrors().get()));
  }
}
