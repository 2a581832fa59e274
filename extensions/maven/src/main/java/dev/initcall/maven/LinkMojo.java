package dev.initcall.maven;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.link.LinkJob;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginManagement;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Checks the application, and writes it as a folder that starts fast. */
@Mojo(
    name = "link",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class LinkMojo extends ApplicationMojo {
  /** The class with the main method. */
  @Parameter(property = "initcall.mainClass")
  @Nullable String mainClass;

  /** The folder to write: a new or empty one, or one that this goal wrote. */
  @Parameter(property = "initcall.linkFolder", defaultValue = "${project.build.directory}/linked")
  File linkFolder;

  /** The JVM options that the application always runs with. */
  @Parameter List<String> jvmOptions = new ArrayList<>();

  @Parameter(defaultValue = "${reactorProjects}", readonly = true, required = true)
  List<MavenProject> reactor;

  /** Maven calls this. */
  public LinkMojo() {}

  @Override
  @Nullable String skipReason() {
    // A goal on the command line runs in every module, and most modules are libraries. If none is
    // an application, the goal must fail.
    boolean isLibrary =
        mainClass == null
            && reactor.stream().anyMatch(this::namesMainClass)
            && execution.getSource() == MojoExecution.Source.CLI;
    return isLibrary ? "this module names no mainClass" : super.skipReason();
  }

  private boolean namesMainClass(MavenProject module) {
    Plugin plugin = module.getPlugin(execution.getPlugin().getKey());
    PluginManagement management = module.getPluginManagement();
    if (plugin == null && management != null) {
      plugin = management.getPluginsAsMap().get(execution.getPlugin().getKey());
    }
    return module.getProperties().containsKey("initcall.mainClass")
        || (plugin != null
            && (hasMainClass(plugin)
                || plugin.getExecutions().stream().anyMatch(this::hasMainClass)));
  }

  private boolean hasMainClass(ConfigurationContainer element) {
    return element.getConfiguration() instanceof Xpp3Dom xml && xml.getChild("mainClass") != null;
  }

  @Override
  Job job(ProjectClassPath classPath) throws BadInputException {
    if (mainClass == null) {
      throw ToolMessage.NO_MAIN_CLASS.refusal();
    }
    return new LinkJob(spec(classPath), mainClass, linkFolder, jvmOptions, classPath.jarNames());
  }
}
