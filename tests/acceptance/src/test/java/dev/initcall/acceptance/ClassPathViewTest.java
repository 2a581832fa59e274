package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A scan and a check see the classes that the JVM's loader sees, and no others. */
class ClassPathViewTest extends Workbench {
  private static final String MAIN =
      """
      public class Main {
        public static void main(String[] args) {
          Kernel.builder().build().check().forEach(each -> System.out.println(each.message()));
        }
        @InitCall static void start() {}
      }""";

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void jarsAndClassFoldersInsideAnElementAreNotSeen(boolean isLoaderKnown) throws IOException {
    Project outer = plain("outer", "Seen");
    Path lib = Files.createDirectory(outer.classes().resolve("lib"));
    Files.copy(plain("spare", "Spare").pack(), lib.resolve("spare.jar"));
    Project.copy(plain("old", "Old").classes(), outer.classes().resolve("classes"));

    for (Path element : List.of(outer.classes(), outer.pack())) {
      try (URLClassLoader urls = Project.loaderOf(element)) {
        ClassLoader loader = isLoaderKnown ? urls : new ClassLoader(urls) {};
        assertThat(outcomes(Kernel.builder().classLoader(loader).scan("p").build().boot()))
            .containsExactly("p.Seen OK");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a*b.jar", "a\\b.jar", "a!b %41.jar", "no-suffix"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it forbids these names")
  void aJarMayHaveAnyName(String name) throws IOException {
    Path jar = Files.move(plain("p", "A").pack(), folder.resolve(name));

    assertThat(outcomes(over(jar).scan("p").build().boot())).containsExactly("p.A OK");
  }

  @Test
  void anEmptyElementAndAnAgentAreChecked() throws IOException {
    Project agent =
        project("agent")
            .add(
                "p.Agent",
                "public class Agent { public static void premain(String s) {} @InitCall static void own() {} }")
            .withoutProcessor();
    Path agentJar = Zips.pack(agent, agent.jar(), "Premain-Class: p.Agent");
    String classPath =
        project("app").add("app.Main", MAIN).jar()
            + File.pathSeparator
            + File.pathSeparator
            + Product.searchPath(Product.runtime());

    Result result =
        Jvm.execute(
            new ProcessBuilder(
                    Jvm.tool("java"), "-javaagent:" + agentJar, "-cp", classPath, "app.Main")
                .directory(plain("here", "Here").classes().toFile()));

    assertThat(result.succeeded().lines())
        .satisfiesExactly(
            first -> assertThat(first).contains("[InitCallNotInTable] p.Agent.own"),
            second -> assertThat(second).contains("[InitCallNotInTable] p.Here"));
  }

  @Test
  void aMultiReleaseJarIsReadAsThisJdkReadsIt() throws IOException {
    Project base = plain("base", "A");
    Path versions = base.classes().resolve("META-INF/versions");
    Project.copy(plain("now", "B").classes(), versions.resolve("" + Runtime.version().feature()));
    Project.copy(plain("future", "C").classes(), versions.resolve("999"));
    Path jar = Zips.pack(base, folder.resolve("a.jar"), "Multi-Release: true");

    assertThat(outcomes(over(jar).scan("p").build().boot())).containsExactly("p.A OK", "p.B OK");
    assertThat(outcomes(over(base.pack()).scan("p").build().boot())).containsExactly("p.A OK");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSecondVersionIsLeftOutWithOneWarning(boolean hasTables) {
    Project old = source("cache-1.0", "p", entry("Cache") + entry("Warmup"));
    Project recent = source("cache-2.0", "p", entry("Cache") + entry("Preload"));
    if (!hasTables) {
      old.withoutProcessor();
      recent.withoutProcessor();
    }

    assertThat(outcomes(over(old.jar(), recent.jar()).scan("p").build().boot()))
        .containsExactly("p.Cache OK", "p.Warmup OK");
    assertThat(logged).singleElement().asString().contains("cache-1.0.jar", "cache-2.0.jar");
  }

  @Test
  void checkFindsTheEntryOfASourceThatJavacFoundByItself() {
    Project app =
        project("app")
            .add("app.Main", MAIN + "class User { Found found; }")
            .add("app.Found", entry("Found"));
    app.options("-sourcepath", app.sources().toString()).compile("app.Main").succeeded();

    assertThat(Jvm.run(List.of(app.classes()), "app.Main").succeeded().lines())
        .singleElement()
        .asString()
        .contains("[InitCallNotInTable] app.Found");
  }

  private Project plain(String name, String className) {
    Project project = project(name).add("p." + className, entry(className)).withoutProcessor();
    project.compile().succeeded();
    return project;
  }

  private static String entry(String name) {
    return "@InitCall class " + name + " { void init() {} }";
  }
}
