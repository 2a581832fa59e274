package dev.initcall.maven;

import dev.initcall.tool.inspect.Job;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Fails the build on link problems, annotated classes that no table holds, and stale entries. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class CheckMojo extends ApplicationMojo {
  /** Maven calls this. */
  public CheckMojo() {}

  @Override
  Job job(ProjectClassPath classPath) {
    return new Job.Check(spec(classPath));
  }
}
