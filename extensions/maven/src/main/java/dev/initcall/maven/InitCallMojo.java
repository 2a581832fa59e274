package dev.initcall.maven;

import dev.initcall.LinkException;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.inspect.Verdict;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Any of our goals. It fails the build if it finds an error. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class InitCallMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    String reason = skipReason();
    if (reason != null) {
      getLog().info("skipped: " + reason);
      return;
    }
    try {
      Verdict verdict = job(new ProjectClassPath(project)).run(getLog()::info);
      verdict.errors().forEach(getLog()::error);
      verdict.warnings().forEach(getLog()::warn);
      if (!verdict.passed()) {
        throw new MojoFailureException(verdict.summary());
      }
      getLog().info(verdict.summary());
    } catch (LinkException e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw new MojoExecutionException(ToolMessage.TOOL_FAILED.format(e), e);
    }
  }

  abstract Job job(ProjectClassPath classPath);

  /** Returns null if the goal is to run. */
  @Nullable String skipReason() {
    return project.getPackaging().equals("pom") ? "the packaging is pom" : null;
  }
}
