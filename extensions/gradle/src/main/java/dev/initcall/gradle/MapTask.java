package dev.initcall.gradle;

import dev.initcall.gradle.ApplicationWork.Command;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Lists every section in order, with each entry and its jar, in the log and in a file. */
@UntrackedTask(because = "it prints the map")
public abstract class MapTask extends ApplicationTask {
  /** Gradle calls this. */
  public MapTask() {}

  /** {@return the file to write} */
  @OutputFile
  public abstract RegularFileProperty getMapFile();

  @TaskAction
  void map() {
    submit(Command.MAP, getMapFile().getAsFile().get(), inputs -> {});
  }
}
