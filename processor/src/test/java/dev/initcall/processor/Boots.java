package dev.initcall.processor;

import dev.initcall.Kernel;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Runs and compares what the processor wrote. */
final class Boots {
  private Boots() {}

  /** The level and name of every initcall, in run order. None may fail. */
  static List<String> of(Path... classPath) throws IOException {
    return with(
        kernel ->
            kernel.boot().results().stream()
                .map(result -> result.levelName() + " " + result.name())
                .toList(),
        classPath);
  }

  /** Every project that a test runs also takes the differential check. */
  static <T> T with(Function<Kernel, T> use, Path... classPath) throws IOException {
    ScanAgreement.check(classPath);

    try (URLClassLoader loader = Project.loaderOf(classPath);
        Kernel kernel = Kernel.builder().classLoader(loader).strict().build()) {
      return use.apply(kernel);
    }
  }

  /** The text of every generated source and resource, and the name of every class file. */
  static Map<String, String> output(Project project) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (Path folder : List.of(project.classes(), project.generated())) {
      for (Path file : Project.filesIn(folder)) {
        String name = folder.relativize(file).toString();
        files.put(name, name.endsWith(".class") ? "" : Files.readString(file));
      }
    }
    return files;
  }
}
