package dev.initcall.gradle;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.Application;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileCollection;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;

/** Opens the application in a worker, runs one task's work on it, and logs the problems. */
abstract class ApplicationWork implements WorkAction<ApplicationWork.Inputs> {
  static final Logger LOG = Logging.getLogger(ApplicationWork.class);

  private static final String PLUGIN_LINES =
      """
      plugins {
          id("dev.initcall") version "%s"
      }
      """;

  /** What a task sends to its worker. */
  interface Inputs extends WorkParameters, ApplicationSettings {
    ConfigurableFileCollection getClassPath();

    MapProperty<File, String> getOwners();

    Property<File> getOutput();

    Property<String> getMainClass();

    ListProperty<String> getJvmOptions();
  }

  @Override
  public void execute() {
    try (Application application = Application.open(spec(getParameters()))) {
      Verdict verdict = run(application, getParameters().getOutput().get().toPath());
      verdict.errors().forEach(error -> LOG.error("error: {}", error));
      verdict.warnings().forEach(warning -> LOG.warn("warning: {}", warning));
      if (!verdict.passed()) {
        throw new GradleException(
            verdict.summary() + advice(application.compiledWithoutProcessor()));
      }
      LOG.lifecycle(verdict.summary());
    } catch (BadInputException e) {
      throw new GradleException(e.getMessage());
    } catch (IOException e) {
      throw new GradleException(ToolMessage.TOOL_FAILED.format(e), e);
    }
  }

  abstract Verdict run(Application application, Path output) throws BadInputException, IOException;

  /** Names the other project that each jar or folder comes from, with the lines that mend it. */
  private String advice(List<Path> withoutProcessor) throws IOException {
    Set<String> advice = new TreeSet<>();
    for (Map.Entry<File, String> owner : getParameters().getOwners().get().entrySet()) {
      if (owner.getKey().exists()
          && withoutProcessor.contains(owner.getKey().toPath().toRealPath())) {
        String lines = PLUGIN_LINES.formatted(InitCallPlugin.VERSION);
        advice.add(
            "\n"
                + ToolMessage.MODULE_LACKS_PROCESSOR.format(
                    owner.getValue(), "build script", lines));
      }
    }
    return String.join("", advice);
  }

  private static ApplicationSpec spec(Inputs inputs) {
    File order = inputs.getOrder().getAsFile().getOrNull();
    return new ApplicationSpec(
        paths(inputs.getClassPath()),
        paths(inputs.getConfig()),
        order == null ? null : order.toPath(),
        inputs.getScan().get(),
        inputs.getProvide().get(),
        inputs.getServiceTypes().get(),
        paths(inputs.getModules()),
        inputs.getShare().get());
  }

  private static List<Path> paths(FileCollection files) {
    return files.getFiles().stream().map(File::toPath).toList();
  }
}
