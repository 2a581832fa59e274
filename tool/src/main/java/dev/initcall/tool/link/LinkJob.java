package dev.initcall.tool.link;

import dev.initcall.tool.inspect.Application;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Checks an application, and writes it as a folder that starts fast.
 *
 * @param jvmOptions the options that the application always runs with, one argument of java each
 * @param jarNames what to call the jar that a class folder is packed into, by its canonical path
 */
public record LinkJob(
    ApplicationSpec spec,
    String mainClass,
    File output,
    List<String> jvmOptions,
    Map<File, String> jarNames)
    implements Job {
  private static final String PROPERTY = "(?s)-Dinitcall\\.\\w+=.*";

  @Override
  public Verdict run(Consumer<String> log) throws IOException {
    OutputFolder.requireUsable(output.toPath());
    try (Application application = Application.open(spec, properties())) {
      if (application.classPath.contains(output.getCanonicalFile().toPath())) {
        throw ToolMessage.OUTPUT_IS_INPUT.refusal(output);
      }
      RuntimeJars runtime = new RuntimeJars(application);
      runtime.requireEnoughToStart();
      requireMain(application.loader);
      log.accept("[1/3] checking the application");
      Verdict verdict = application.check();
      if (!spec.modules().isEmpty()) {
        verdict.warnings().addAll(runtime.warningsAboutModules());
      }
      if (verdict.passed()) {
        ClassArchive.tryOptions(jvmOptions);
        verdict.warnings().addAll(write(application, log));
      }
      return verdict;
    }
  }

  /** Writes the folder, and returns the warnings. */
  private List<String> write(Application application, Consumer<String> log) throws IOException {
    try (OutputFolder folder = OutputFolder.open(output.toPath())) {
      log.accept(
          "[2/3] copying " + application.classPath.size() + " jars and folders to " + output);
      Bundle bundle = new Bundle(this, application, folder);
      Set<String> classes = ReachableClasses.of(mainClass, application);
      application.close(); // Its jars may be among the files that are replaced.
      log.accept("[3/3] archiving " + classes.size() + " classes");
      return new FolderWriter(folder, bundle).write(classes);
    }
  }

  /** Returns the JVM options other than the {@code initcall.*} properties. */
  List<String> optionsWithoutSettings() {
    return jvmOptions.stream().filter(option -> !option.matches(PROPERTY)).toList();
  }

  private Map<String, String> properties() {
    Map<String, String> properties = new LinkedHashMap<>();
    for (String option : jvmOptions) {
      if (option.matches(PROPERTY)) {
        String[] parts = option.substring("-D".length()).split("=", 2);
        properties.put(parts[0], parts[1]);
      }
    }
    return properties;
  }

  private void requireMain(ClassLoader loader) {

    try {
      Class<?> type = Class.forName(mainClass, false, loader);
      if (Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
          .noneMatch(method -> method.getName().equals("main"))) {
        throw ToolMessage.NO_MAIN_METHOD.refusal(mainClass);
      }
    } catch (ClassNotFoundException | LinkageError e) {
      throw ToolMessage.MAIN_NOT_LOADED.refusal(mainClass, e);
    }
  }
}
