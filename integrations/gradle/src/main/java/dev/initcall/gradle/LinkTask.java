package dev.initcall.gradle;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.Application;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.link.LinkSpec;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Path;
import javax.inject.Inject;
import org.gradle.api.GradleException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Checks the application, and writes it as a folder that starts fast. */
@UntrackedTask(because = "the folder may hold the user's files, and its archive fits one path")
public abstract class LinkTask extends ApplicationTask {
  /** Gradle calls this. */
  public LinkTask() {}

  /** {@return the class with the main method} */
  @Input
  @Optional
  public abstract Property<String> getMainClass();

  /** {@return the JVM options that the application always runs with} */
  @Input
  public abstract ListProperty<String> getJvmOptions();

  /** {@return the folder to write} */
  @OutputDirectory
  public abstract DirectoryProperty getLinkFolder();

  @TaskAction
  void link() {
    if (!getMainClass().isPresent()) {
      throw new GradleException(ToolMessage.NO_MAIN_CLASS.format());
    }
    submit(
        Linking.class,
        inputs -> {
          inputs.getOutput().set(getLinkFolder().getAsFile().get());
          inputs.getMainClass().set(getMainClass());
          inputs.getJvmOptions().set(getJvmOptions());
        });
  }

  abstract static class Linking extends ApplicationWork {
    @Inject // Gradle refuses a class that is not public without this.
    @SuppressWarnings("InjectOnConstructorOfAbstractClass")
    public Linking() {}

    @Override
    Verdict run(Application application, Path folder) throws BadInputException, IOException {
      Inputs inputs = getParameters();
      LinkSpec target =
          new LinkSpec(inputs.getMainClass().get(), folder, inputs.getJvmOptions().get());
      Application.Linked linked = application.link(target, step -> LOG.lifecycle("{}", step));
      linked.warnings().forEach(warning -> LOG.warn("warning: {}", warning));
      return linked.verdict();
    }
  }
}
