package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.SectionTable;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each folder in {@code formats} is a build folder as the processor of that format left it, with
 * its class files. All must run for ever, so none is ever edited or compiled again.
 */
class CompatibilityTest extends Workbench {
  static IntStream formats() {
    return IntStream.rangeClosed(1, TableFormat.VERSION);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aTableOfEveryFormatStillRuns(int format) throws IOException {
    Path jar = frozenJar(format);
    Kernel kernel = over(jar).build();

    BootReport report = kernel.boot("text=a", "int=1", "long=2", "flag");

    assertThat(report.results())
        .map(
            each ->
                each.levelName()
                    + " "
                    + each.name().replace("frozen.Everything.", "")
                    + " "
                    + each.outcome())
        .containsExactly(
            "early early OK",
            "rootfs declines DECLINED",
            "6 open OK",
            "6 afterOpen OK",
            "6s omitted SKIPPED",
            "7 Service OK",
            "8 Task OK",
            "9 Fatal SKIPPED",
            "9 Fatal.fail SKIPPED",
            "10 conditional OK");
    SectionTable<?> drivers = kernel.section("drivers", Supplier.class);
    assertThat(drivers.stream().map(each -> String.valueOf(((Supplier<?>) each).get())))
        .containsExactly("field", "function", "started");
    assertThat(drivers.match("ACME,TWO").orElseThrow().name()).endsWith(".function");
    assertThat(kernel.section("untyped", AutoCloseable.class).get(0)).isNotNull();
    assertThat(kernel.section("empty", Runnable.class)).isEmpty();
    kernel.close();
    assertThat(said)
        .containsExactly(
            "flag true",
            "text a",
            "int 1",
            "long 2",
            "scheduled strong Optional.empty",
            "service closed",
            "db closed",
            "stopped");
    assertThat(logged).isEmpty();
    assertThatThrownBy(over(jar).set("CONFIG_FAIL", "y").build()::boot)
        .isInstanceOf(BootException.class);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aPluginBuiltTodayAgreesWithItsSymbolVersions(int format) throws IOException {
    Path frozen = frozenJar(format);
    Path plugin =
        jar(
            "p",
            """
            class A {
              @InitCall static void use(@Symbol(value = "schedule", namespace = "SCHED") frozen.Everything.Scheduler s) { s.schedule("today"); }
            }""",
            frozen);

    over(frozen, plugin).build().boot();

    assertThat(said).contains("scheduled today");
  }

  @ParameterizedTest
  @MethodSource("formats")
  void anOldTablePassesTheCheck(int format) throws IOException {
    assertThat(over(frozenJar(format)).build().check()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("formatsAndCompilers")
  void anOldBuildFolderSurvivesAPartialRebuild(int format, Compiler compiler) throws IOException {
    Project project = frozenProject(format).compiler(compiler);
    List<String> expected = new ArrayList<>(outcomes(over(project.pack()).build().boot()));
    expected.add("frozen.Added OK");
    project.add("frozen.Added", "@InitCall(level = 11) class Added { void init() {} }");

    project.compile("frozen.Added").succeeded();

    assertThat(outcomes(over(project.classes()).build().boot())).hasSize(11).isEqualTo(expected);
    assertThat(logged).isEmpty();
    Project clean = project("clean").compiler(compiler).options(configOption(format));
    Project.copy(project.sources(), clean.sources());
    clean.compile().succeeded();
    assertThat(Project.namesIn(project.classes())).isEqualTo(Project.namesIn(clean.classes()));
  }

  @Test
  @SuppressWarnings("unchecked") // The frozen interface is a supplier of text.
  void whatFormatTwoAddedStillWorks() throws Exception {
    try (URLClassLoader loader = Project.loaderOf(frozenJar(2));
        Kernel kernel = Kernel.builder().classLoader(loader).build()) {
      SectionTable<Supplier<String>> commands =
          kernel.section((Class<Supplier<String>>) loader.loadClass("frozen.Typed$Command"));
      Class<? extends Annotation> macro =
          loader.loadClass("frozen.Typed$Cmd").asSubclass(Annotation.class);

      assertThat(commands)
          .map(Supplier::get)
          .containsExactly("injected hello", "bound hello", "provider");
      assertThat(commands.omitted()).containsOnlyKeys("frozen.Typed.off");
      assertThat(commands.match("bound").orElseThrow().annotation(macro).orElseThrow().toString())
          .contains("takes a symbol");
      assertThat(kernel.section("kinds", Class.class).get(0).getName())
          .isEqualTo("frozen.Typed$Thing");
    }
  }

  @Test
  void whatFormatThreeAddedStillWorks() throws Exception {
    try (URLClassLoader loader = Project.loaderOf(frozenJar(3))) {
      Class<?> cache = loader.loadClass("frozen.Exits$Cache");
      try (Kernel kernel = Kernel.builder().classLoader(loader).build()) {
        kernel.boot();
        assertThat(kernel.section("objects", AutoCloseable.class).get(0))
            .isSameAs(cache.getField("INSTANCE").get(null));
      }

      assertThat(loader.loadClass("frozen.Exits").getField("lastWords").get(null))
          .isEqualTo("hello, with a kernel");
      assertThat(said).doesNotContain("object closed");
    }
  }

  @Test
  void aTableOfFormatOneGivesMacrosAndClassesFromClassFiles() throws Exception {
    try (URLClassLoader loader = Project.loaderOf(frozenJar(1));
        Kernel kernel = Kernel.builder().classLoader(loader).build()) {
      Class<? extends Annotation> macro =
          loader.loadClass("frozen.Everything$Driver").asSubclass(Annotation.class);

      assertThat(kernel.section("drivers", Object.class).entries())
          .allMatch(entry -> entry.annotation(macro).isPresent())
          .map(entry -> entry.declaringClass().getSimpleName())
          .containsExactly("Everything", "Everything", "Task");
    }
  }

  static Stream<Arguments> formatsAndCompilers() {
    return formats()
        .boxed()
        .flatMap(format -> Stream.of(Compiler.values()).map(each -> Arguments.of(format, each)));
  }

  private Path frozenJar(int format) throws IOException {
    return frozenProject(format).pack();
  }

  private Project frozenProject(int format) throws IOException {
    Project project = project("frozen").options(configOption(format));
    Project.copy(fixture(format).resolve("frozen"), project.sources().resolve("frozen"));
    if (format >= 3) {
      Project.copy(fixture(format).resolve("kotlin"), project.sources().resolve("kotlin"));
    }
    Project.copy(fixture(format).resolve("generated"), project.generated());
    Project.copy(fixture(format).resolve("classes"), project.classes());
    return project;
  }

  private static String configOption(int format) {
    return "-Ainitcall.config=" + fixture(format).resolve("build.config");
  }

  private static Path fixture(int format) {
    return Path.of("src/test/resources/formats/" + format);
  }
}
