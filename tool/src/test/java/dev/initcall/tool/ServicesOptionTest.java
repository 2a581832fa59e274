package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServicesOptionTest extends ToolBench {
  @Test
  void providersOfTheHostAndOfModulesShowInTheMapAndPassTheCheck() throws IOException {
    Path host = provider("host", "class H { @InitCall static void start() {} }");
    Path module = provider("module", "");

    assertThat(
            tool("map", "-cp", host, "--module", module, "--services", "java.lang.Runnable")
                .succeeded()
                .out())
        .containsSubsequence(
            "java.lang.Runnable\n", "  host.Api  host.jar", "  module.Api  module.jar");
    assertThat(
            tool("check", "-cp", host, "--module", module, "--services", "java.lang.Runnable")
                .succeeded()
                .lines())
        .containsExactly("no problems found");
  }

  @Test
  void aLinkedApplicationStartsWithTheSameProviders() throws IOException {
    Path host =
        provider(
            "host",
            "class Main { @InitCall static void start() {} public static void main(String[] args) { System.out.print(Registry.section(Runnable.class)); } }");
    String classPath = Product.searchPath(List.of(host, Product.core(), Product.annotations()));
    Path output = folder.resolve("linked");

    tool(
            "link",
            "-cp",
            classPath,
            "--services",
            "java.lang.Runnable",
            "--main",
            "host.Main",
            "--output",
            output)
        .succeeded();

    assertThat(Jvm.execute(new ProcessBuilder(output.resolve("run").toString())).succeeded().out())
        .isEqualTo("[host.Api]");
  }

  @Test
  void aTypeThatIsNotThereIsAWrongCall() throws IOException {
    Result result = tool("map", "-cp", provider("host", ""), "--services", "no.Such");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("initcall.services", "no.Such");
  }

  private Path provider(String name, String more) throws IOException {
    Project project =
        project(name, "public class Api implements Runnable { public void run() {} }" + more);
    project.compile().succeeded();
    Path services = Files.createDirectories(project.classes().resolve("META-INF/services"));
    Files.writeString(services.resolve("java.lang.Runnable"), name + ".Api");
    return project.pack();
  }
}
