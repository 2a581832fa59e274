package dev.initcall.tool.inspect;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.function.Consumer;

/**
 * A piece of work for the command line or a build plugin. It is serializable, because Gradle sends
 * it to another JVM.
 */
public interface Job extends Serializable {
  /** Does the work, gives its progress or its text to {@code log}, and returns the problems. */
  Verdict run(Consumer<String> log) throws IOException;

  /** Finds link problems, classes that no table holds, and stale entries. */
  record Check(ApplicationSpec spec) implements Job {
    @Override
    public Verdict run(Consumer<String> log) throws IOException {
      try (Application application = Application.open(spec)) {
        return application.check();
      }
    }
  }

  /** Logs the map and writes it to a file, as JSON if the file's name ends in {@code .json}. */
  record WriteMap(ApplicationSpec spec, File file) implements Job {
    @Override
    public Verdict run(Consumer<String> log) throws IOException {
      try (Application application = Application.open(spec)) {
        Listing map = application.map();
        map.text().lines().forEach(log);
        Files.createDirectories(file.toPath().toAbsolutePath().getParent());
        Files.writeString(
            file.toPath(), file.getName().endsWith(".json") ? map.json() : map.text());
        return application.linkVerdict();
      }
    }
  }
}
