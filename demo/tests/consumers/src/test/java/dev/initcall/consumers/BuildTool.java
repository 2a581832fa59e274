package dev.initcall.consumers;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** A real build tool, in a process of its own, on the JDK that runs the tests. */
enum BuildTool {
  MAVEN,
  GRADLE;

  /** Tags tests that need more than a JDK and Maven, or a large download. */
  static final String EXTRA_TOOLS = "extra-tools";

  private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1";
  private static final String SCRIPT = File.separatorChar == '\\' ? ".cmd" : "";

  Result run(Path project, String... arguments) {
    ProcessBuilder process =
        this == MAVEN
            ? new ProcessBuilder(
                Path.of(System.getProperty("maven.home"), "bin", "mvn" + SCRIPT).toString(), "-B")
            // A home of its own, so that stopping its daemon stops nobody else's.
            : new ProcessBuilder(
                "gradle",
                "--gradle-user-home",
                Path.of("target/gradle").toAbsolutePath().toString(),
                "-Dorg.gradle.jvmargs=-Xmx1g " + QUICK_JVM);
    process.command().add("-Dmaven.repo.local=" + Release.REPOSITORY);
    process.command().addAll(List.of(arguments));
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    process.environment().merge("MAVEN_OPTS", QUICK_JVM, (users, ours) -> users + " " + ours);
    return Jvm.execute(process.directory(project.toFile()));
  }
}
