package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.BootReport;
import dev.initcall.Kernel;
import dev.initcall.SectionTable;
import dev.initcall.rules.TableFormat;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder in {@code formats} is what the processor once wrote. All must run for ever. */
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

  private Path frozenJar(int format) throws IOException {
    Path fixture = Path.of("src/test/resources/formats/" + format);
    Project project = project("frozen").withoutProcessor();
    for (Path file : Project.filesIn(fixture)) {
      Path root = file.toString().endsWith(".java") ? project.sources() : project.classes();
      Path copy = root.resolve(fixture.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    return project.jar();
  }
}
