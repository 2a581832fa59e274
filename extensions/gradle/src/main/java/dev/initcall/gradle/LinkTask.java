package dev.initcall.gradle;

import dev.initcall.gradle.ApplicationWork.Command;
import dev.initcall.tool.text.ToolMessage;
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
        Command.LINK,
        getLinkFolder().getAsFile().get(),
        inputs -> {
          inputs.getMainClass().set(getMainClass());
          inputs.getJvmOptions().set(getJvmOptions());
        });
  }
}
