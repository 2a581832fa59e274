package dev.initcall.maven;

import java.io.File;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Writes the tables for the project's test classes, whichever compiler made them.
 *
 * @since 0.3.0
 */
@Mojo(
    name = "test-index",
    defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class TestIndexMojo extends IndexMojo {
  /** Maven calls this. */
  public TestIndexMojo() {}

  @Override
  File classes() {
    return new File(project.getBuild().getTestOutputDirectory());
  }

  @Override
  String compilerGoal() {
    return "testCompile";
  }
}
