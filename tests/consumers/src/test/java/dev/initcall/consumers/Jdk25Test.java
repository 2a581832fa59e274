package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(BuildTool.EXTRA_TOOLS)
class Jdk25Test {
  private final String home =
      Objects.requireNonNull(System.getenv("JDK25_HOME"), "set JDK25_HOME to a JDK 25");

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void write() {
    project =
        new Project(folder.resolve("app"))
            .add(
                "Main",
                """
                public class Main {
                  public static void main(String[] args) { Registry.runAll(); }
                  @InitCall static void start() { System.out.println("started"); }
                }""");
  }

  @Test
  void aProcessorOnlyOnTheClassPathGivesAWarningThatNamesTheFix() {
    String classPath = withRuntime(folder, Product.processor().get(0));
    tool(
        "javac",
        "-cp",
        classPath,
        "-d",
        folder.toString(),
        project.sources().resolve("Main.java").toString());

    Result result = tool("java", "-cp", classPath, "Main");

    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("JDK 23", "-processorpath", "annotationProcessorPaths");
  }

  @Test
  void whatOneJdkLinkedRunsOnTheOther() {
    String classPath = withRuntime(project.jar());
    List<String> homes = List.of(home, System.getProperty("java.home"));
    Path output = folder.resolve("linked");
    for (String linker : homes) {
      Jvm.execute(
              new ProcessBuilder(
                  linker + "/bin/java",
                  "-jar",
                  Release.ROOT.resolve("tool/target/initcall.jar").toString(),
                  "link",
                  "--class-path",
                  classPath,
                  "--main",
                  "Main",
                  "--output",
                  output.toString()))
          .succeeded();
      for (String runner : homes) {
        ProcessBuilder run = new ProcessBuilder(output.resolve("run").toString());
        run.environment().put("JAVA_HOME", runner);

        assertThat(Jvm.execute(run).succeeded().lines()).containsExactly("started");
      }
    }
  }

  private static String withRuntime(Path... own) {
    return Product.searchPath(Stream.concat(Stream.of(own), Product.runtime().stream()).toList());
  }

  private Result tool(String name, String... arguments) {
    ProcessBuilder process = new ProcessBuilder(home + "/bin/" + name);
    process.command().addAll(List.of(arguments));
    return Jvm.execute(process).succeeded();
  }
}
