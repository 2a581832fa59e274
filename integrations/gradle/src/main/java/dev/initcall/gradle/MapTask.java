package dev.initcall.gradle;

import dev.initcall.tool.Application;
import dev.initcall.tool.inspect.SectionMap;
import dev.initcall.tool.inspect.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import javax.inject.Inject;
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
    submit(Mapping.class, inputs -> inputs.getOutput().set(getMapFile().getAsFile().get()));
  }

  abstract static class Mapping extends ApplicationWork {
    @Inject // Gradle refuses a class that is not public without this.
    @SuppressWarnings("InjectOnConstructorOfAbstractClass")
    public Mapping() {}

    @Override
    Verdict run(Application application, Path file) throws IOException {
      SectionMap map = application.map();
      LOG.quiet("{}", map.text());
      map.write(file);
      return map.verdict();
    }
  }
}
