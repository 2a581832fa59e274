package dev.initcall.maven;

import dev.initcall.tool.inspect.Job;
import java.io.File;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Lists every section in order, with each entry and its jar, in the log and in a file. */
@Mojo(
    name = "map",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class MapMojo extends ApplicationMojo {
  /** Where the map is written. It is JSON if the name ends in {@code .json}. */
  @Parameter(
      property = "initcall.mapFile",
      defaultValue = "${project.build.directory}/initcall.map")
  File mapFile;

  /** Maven calls this. */
  public MapMojo() {}

  @Override
  Job job(ProjectClassPath classPath) {
    return new Job.WriteMap(spec(classPath), mapFile);
  }
}
