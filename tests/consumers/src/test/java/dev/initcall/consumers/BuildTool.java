package dev.initcall.consumers;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Result;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A real build tool, in a process of its own, on the JDK that runs the tests. It takes initcall
 * from {@link Release}, and all else from where the user's Maven does.
 */
enum BuildTool {
  MAVEN,
  MAVEN_4,
  GRADLE;

  /** Tags tests that need more than a JDK and Maven, or a large download. */
  static final String EXTRA_TOOLS = "extra-tools";

  private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1";
  private static final String SCRIPT = File.separatorChar == '\\' ? ".cmd" : "";
  private static final Path TEST_CLASSES = Product.holderOf(BuildTool.class.getName());

  Result run(Path project, String... arguments) {
    return run(MavenSetup.USERS, project, arguments);
  }

  Result run(MavenSetup setup, Path project, String... arguments) {
    ProcessBuilder process = new ProcessBuilder(this == GRADLE ? gradle(setup) : maven(setup));
    if (setup.offline()) {
      process.command().add("--offline");
    }
    process.command().addAll(List.of(arguments));
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    process.environment().merge("MAVEN_OPTS", QUICK_JVM, (users, ours) -> users + " " + ours);
    Result result = Jvm.execute(process.directory(project.toFile()));
    setup.assertNothingInstalled();
    return result;
  }

  private List<String> maven(MavenSetup setup) {
    String home =
        this == MAVEN ? System.getProperty("maven.home") : "target/apache-maven-4.0.0-rc-5";
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(home, "bin", "mvn" + SCRIPT).toAbsolutePath().toString(),
                "-B",
                "-Dmaven.repo.local=" + setup.localRepository(),
                "-Dmaven.ext.class.path=" + TEST_CLASSES,
                "-D" + ReleaseReader.FOLDER + "=" + Release.REPOSITORY));
    if (Files.exists(setup.settings())) {
      command.addAll(List.of("--settings", setup.settings().toString()));
    }
    if (Files.exists(setup.globalSettings())) {
      command.addAll(List.of("--global-settings", setup.globalSettings().toString()));
    }
    return command;
  }

  private static List<String> gradle(MavenSetup setup) {
    return new ArrayList<>(
        List.of(
            "gradle",
            // A home of its own, so that stopping its daemon stops nobody else's.
            "--gradle-user-home",
            Path.of("target/gradle").toAbsolutePath().toString(),
            "--init-script",
            TEST_CLASSES.resolve("repositories.gradle").toString(),
            "-Dorg.gradle.jvmargs=-Xmx1g " + QUICK_JVM,
            "-Dmaven.repo.local=" + Release.REPOSITORY,
            "-Dusers.repository=" + setup.localRepository(),
            "-Dusers.central=" + setup.central()));
  }
}
