package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maven shades initcall into a library as the manual says, and builds a plugin against that. */
class ShadedLibraryTest {
  @TempDir static Path project;
  private static Path library;
  private static Path plugin;
  private static Path plainApp;
  private static Path bootingApp;

  @BeforeAll
  static void build() throws IOException {
    BuildTool.MAVEN.run(Release.checkOut("library", project), "package").succeeded();
    library = project.resolve("steps/target/steps.jar");
    plugin = project.resolve("plugin/target/plugin.jar");
    plainApp =
        app("plain", "public static void main(String[] args) { com.acme.steps.Steps.print(); }")
            .withoutProcessor()
            .jar();
    bootingApp =
        app(
                "booting",
                """
                @InitCall static void start() { com.acme.steps.Steps.print(); }
                public static void main(String[] args) {
                  Registry.runAll();
                  System.out.println(Registry.kernel().check());
                }""")
            .jar();
  }

  @Test
  void anApplicationWithoutInitcallGetsEveryPlugin() throws IOException {
    Result result = run(plainApp, library, plugin, Product.annotations());

    assertThat(result.lines()).containsExactly("Annotated -5", "Plain", "Own 5");
    assertThat(result.err()).isEmpty();
    assertThat(Packaged.entriesOf(library)).noneMatch(name -> name.matches("dev/.*class"));
  }

  @Test
  void anApplicationWithItsOwnInitcallGetsEveryPluginAndPassesTheCheck() {
    Result result = Jvm.run(List.of(bootingApp, library, plugin), "app.Main").succeeded();

    assertThat(result.lines()).containsExactly("Annotated -5", "Plain", "Own 5", "[]");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void ifTheAnnotationsAreRelocatedTooTheLibraryKeepsOnlyItsOwnEntriesAndPlainProviders() {
    Path everything = project.resolve("steps/target/everything.jar");
    Project late =
        new Project(project.resolve("late"))
            .dependsOn(everything)
            .add(
                "late.Late",
                "@com.acme.steps.Order(9) class Late implements com.acme.steps.Step {}");
    Result alone = run(plainApp, everything, late.jar());
    assertThat(alone.lines()).containsExactly("Own 5");
    assertThat(alone.err()).isEmpty();

    Result beside = Jvm.run(List.of(bootingApp, everything, plugin), "app.Main").succeeded();
    assertThat(beside.lines()).startsWith("Plain", "Own 5");
    assertThat(beside.err())
        .contains("[InitCallForeignTable]", "plugin.jar", "everything.jar", "booting.jar");
  }

  private static Project app(String name, String members) {
    return new Project(project.resolve(name))
        .dependsOn(library)
        .add("app.Main", "public class Main {" + members + "}");
  }

  private static Result run(Path... classPath) {
    return Jvm.java(List.of("-cp", Product.searchPath(List.of(classPath)), "app.Main")).succeeded();
  }
}
