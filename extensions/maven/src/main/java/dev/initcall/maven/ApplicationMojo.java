package dev.initcall.maven;

import dev.initcall.tool.inspect.ApplicationSpec;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that reads the project as an application, with the settings that it will start with. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class ApplicationMojo extends InitCallMojo {
  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  MojoExecution execution;

  /** Skips the goal. */
  @Parameter(property = "initcall.skip")
  boolean skip;

  /** The {@code .config} files that the application starts with. Later ones win. */
  @Parameter(property = "initcall.config")
  List<File> config = new ArrayList<>();

  /** The link-order file. */
  @Parameter(property = "initcall.order")
  @Nullable File order;

  /** The packages that were compiled without the processor. */
  @Parameter(property = "initcall.scan")
  List<String> scan = new ArrayList<>();

  /** The symbols that the application gives to its kernel, as {@code NAME} or {@code NAME=TYPE}. */
  @Parameter(property = "initcall.provide")
  List<String> provide = new ArrayList<>();

  /** The types whose {@code ServiceLoader} providers become entries. */
  @Parameter(property = "initcall.services")
  List<String> services = new ArrayList<>();

  /** The jars and class folders that the application loads as modules. */
  @Parameter List<File> modules = new ArrayList<>();

  /** The packages that even isolated modules take from the application. */
  @Parameter List<String> share = new ArrayList<>();

  @Override
  @Nullable String skipReason() {
    return skip ? "initcall.skip is set" : super.skipReason();
  }

  ApplicationSpec spec(ProjectClassPath classPath) {
    Map<File, String> errors = classPath.noProcessorErrors(execution.getVersion());
    return new ApplicationSpec(
        classPath.elements(), config, order, scan, provide, services, modules, share, errors);
  }
}
