package dev.initcall.gradle;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.Application;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.SectionMap;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.link.LinkSpec;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.inject.Inject;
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

/** Opens the application in a worker, runs one command on it, and logs the problems. */
abstract class ApplicationWork implements WorkAction<ApplicationWork.Inputs> {
  private static final Logger LOG = Logging.getLogger(ApplicationWork.class);

  private static final String PLUGIN_LINES =
      """
      plugins {
          id("dev.initcall") version "%s"
      }
      """;

  enum Command {
    CHECK,
    MAP,
    LINK
  }

  /** What a task sends to its worker. */
  interface Inputs extends WorkParameters, ApplicationSettings {
    Property<Command> getCommand();

    ConfigurableFileCollection getClassPath();

    MapProperty<File, String> getOwners();

    Property<File> getOutput();

    Property<String> getMainClass();

    ListProperty<String> getJvmOptions();
  }

  @Inject // Gradle refuses a class that is not public without this.
  @SuppressWarnings("InjectOnConstructorOfAbstractClass")
  public ApplicationWork() {}

  @Override
  public void execute() {
    try (Application application = Application.open(spec(getParameters()))) {
      Path output = getParameters().getOutput().get().toPath();
      Verdict verdict =
          switch (getParameters().getCommand().get()) {
            case CHECK -> check(application, output);
            case MAP -> map(application, output);
            case LINK -> link(application, output);
          };
      report(verdict, verdict.passed() ? "" : advice(application.compiledWithoutProcessor()));
      LOG.lifecycle(verdict.summary());
    } catch (BadInputException | IOException e) {
      throw failure(e);
    }
  }

  /** Logs the problems. If one is an error, this fails the build and adds the advice. */
  static void report(Verdict verdict, String advice) {
    verdict.errors().forEach(error -> LOG.error("error: {}", error));
    verdict.warnings().forEach(warning -> LOG.warn("warning: {}", warning));
    if (!verdict.passed()) {
      throw new GradleException(verdict.summary() + advice);
    }
  }

  static GradleException failure(Exception cause) {
    return cause instanceof BadInputException refusal
        ? new GradleException(refusal.getMessage())
        : new GradleException(ToolMessage.TOOL_FAILED.format(cause), cause);
  }

  private static Verdict check(Application application, Path report) throws IOException {
    Verdict verdict = application.check();
    Files.write(report, verdict.lines());
    return verdict;
  }

  private static Verdict map(Application application, Path file) throws IOException {
    SectionMap map = application.map();
    LOG.quiet("{}", map.text());
    map.write(file);
    return map.verdict();
  }

  private Verdict link(Application application, Path folder) throws BadInputException, IOException {
    Inputs inputs = getParameters();
    LinkSpec target =
        new LinkSpec(inputs.getMainClass().get(), folder, inputs.getJvmOptions().get());
    Application.Linked linked = application.link(target, step -> LOG.lifecycle("{}", step));
    linked.warnings().forEach(warning -> LOG.warn("warning: {}", warning));
    return linked.verdict();
  }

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

  static List<Path> paths(FileCollection files) {
    return files.getFiles().stream().map(File::toPath).toList();
  }
}
