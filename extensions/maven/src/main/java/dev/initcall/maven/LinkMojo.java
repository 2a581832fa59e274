package dev.initcall.maven;

import static java.lang.Boolean.TRUE;

import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.link.LinkJob;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Checks the application, and writes it as a folder that starts fast. */
@Mojo(
    name = "link",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class LinkMojo extends ApplicationMojo {
  private static final String IS_LIBRARY = "isLibrary";

  /** The class with the main method. */
  @Parameter(property = "initcall.mainClass")
  @Nullable String mainClass;

  /** The folder to write: a new or empty one, or one that this goal wrote. */
  @Parameter(property = "initcall.linkFolder", defaultValue = "${project.build.directory}/linked")
  File linkFolder;

  /** The JVM options that the application always runs with. */
  @Parameter List<String> jvmOptions = new ArrayList<>();

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  /** Maven calls this. */
  public LinkMojo() {}

  @Override
  @Nullable String skipReason() {
    // A goal on the command line runs in every module, and most modules are libraries. If all are,
    // the goal is not skipped in the last one, and fails there.
    notesOn(project).putIfAbsent(IS_LIBRARY, mainClass == null);
    if (skip || mainClass != null || execution.getSource() != MojoExecution.Source.CLI) {
      return super.skipReason();
    }
    boolean allAreLibraries =
        session.getProjects().stream().allMatch(each -> TRUE.equals(notesOn(each).get(IS_LIBRARY)));
    return allAreLibraries ? null : "this module names no mainClass";
  }

  /** Returns the map that Maven keeps for our goals in a module, for the length of the build. */
  private Map<String, Object> notesOn(MavenProject module) {
    return session.getPluginContext(execution.getMojoDescriptor().getPluginDescriptor(), module);
  }

  @Override
  Job job(ProjectClassPath classPath) {
    if (mainClass == null) {
      throw ToolMessage.NO_MAIN_CLASS.refusal();
    }
    return new LinkJob(spec(classPath), mainClass, linkFolder, jvmOptions, classPath.jarNames());
  }
}
