package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.metadata.Annotations;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rows that name types, priorities and imports, and the code behind them. */
class TypedRowsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aNameThatIsLeftOutIsTheTypes(Route route) throws IOException {
    Project project =
        new Project(folder)
            .add(
                "p.A",
                """
        class A {
          interface Codec {}
          @Section(type = Codec.class, priority = -3) static class Json implements Codec {}
          @ExportSymbol static final int PORT = 80;
          @ExportSymbol(type = Codec.class) static class Xml implements Codec {}
          @InitCall(priority = 2, before = "q.B") static void use(@Symbol Optional<Codec> codec, @Symbol int port, @Symbol("n") String n) {}
        }""");

    try (Compiled compiled = route.build(project)) {
      Compiled.Served json = compiled.served("p.A.Json");
      assertThat(json.row())
          .extracting(Row::section, Row::isSectionNamedByType, Row::priority)
          .containsExactly("p.A$Codec", true, -3);
      assertThat(json.table().code().type(json.row().section()).getSimpleName()).isEqualTo("Codec");
      assertThat(json.table().code().format()).isEqualTo(3);
      assertThat(List.of(compiled.row("p.A.PORT"), compiled.row("p.A.Xml")))
          .allMatch(Row::isSymbolNamedByType)
          .map(Row::givenName)
          .containsExactly("java.lang.Integer", "p.A$Codec");
      assertThat(compiled.row("p.A.use"))
          .extracting(Row::priority, Row::before)
          .containsExactly(2, List.of("q.B"));
      assertThat(compiled.row("p.A.use").parameters())
          .extracting(Parameter::symbol, Parameter::isSymbolNamedByType, Parameter::isWeak)
          .containsExactly(
              tuple("p.A$Codec", true, true),
              tuple("java.lang.Integer", true, false),
              tuple("n", false, false));
    }
  }

  @ParameterizedTest
  @EnumSource
  @SuppressWarnings("unchecked") // The entries are functions on text.
  void entriesTakeSymbols(Route route) throws Throwable {
    Project project =
        new Project(folder)
            .add(
                "p.A",
                """
        import java.util.function.*;
        class A {
          @Section("s") record Injected(@Symbol("a") String a, Kernel kernel) {}
          @Section("s") static class Plain { Plain() {} Plain(@Symbol("a") String a) {} }
          @Section(type = Function.class) static String bound(@Symbol("a") String a, String free, Kernel k, @Symbol("n") int n) { return a + free + k + n; }
          @Section(type = Function.class) static String fits(@Symbol("a") String a, Kernel k) { return a + k; }
        }""");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.row("p.A.Injected").parameters())
          .map(Parameter::isKernel)
          .containsExactly(false, true);
      assertThat(compiled.served("p.A.Injected").value("x", null))
          .hasToString("Injected[a=x, kernel=null]");
      assertThat(compiled.row("p.A.Plain").parameters()).isEmpty();
      assertThat(compiled.row("p.A.bound").parameters())
          .map(Parameter::symbol)
          .containsExactly("a", "", "n");
      assertThat(
              ((Function<String, String>) compiled.served("p.A.bound").value("x", null, 3))
                  .apply("y"))
          .isEqualTo("xynull3");
      assertThat(compiled.row("p.A.fits").parameters()).map(Parameter::symbol).containsExactly("a");
    }
  }

  @ParameterizedTest
  @EnumSource
  void anyClassMayBeInAClassListAndNoneIsInitialised(Route route) throws Throwable {
    Project project =
        new Project(folder)
            .options("-Ainitcall.index=p.Marks.Entity, java.lang.FunctionalInterface")
            .add(
                "p.Marks",
                "public class Marks { public @interface Entity { String table() default \"\"; } @Section(value = \"kinds\", type = Class.class) @interface Kind {} }")
            .add(
                "p.A",
                """
            @Marks.Kind abstract class A {
              static { if (true) throw new Error(); }
              @Marks.Kind interface I {}
              @Marks.Kind enum E {}
              @Marks.Kind private class Hidden {}
              @Marks.Entity(table = "t") record R(int x) {}
              @Marks.Kind @InitCall static class Started { void init() {} }
            }""");

    try (Compiled compiled = route.build(project)) {
      for (String name : List.of("p.A", "p.A.I", "p.A.E", "p.A.Hidden", "p.A.R")) {
        Compiled.Served entry = compiled.served(name);
        assertThat(entry.row().isClassList()).isTrue();
        assertThat(((Class<?>) entry.value()).getCanonicalName()).isEqualTo(name);
        assertThat(TypeNames.declaringClass(entry.table(), entry.row())).isEqualTo(entry.value());
      }
      Compiled.Served record = compiled.served("p.A.R");
      assertThat(record.row())
          .extracting(Row::section, Row::isIndexed)
          .containsExactly("p.Marks$Entity", true);
      assertThat(
              Annotations.of(
                  record.table(),
                  record.row(),
                  compiled.loader.loadClass("p.Marks$Entity").asSubclass(Annotation.class)))
          .get()
          .hasToString("@p.Marks$Entity(table=\"t\")");
      assertThat(compiled.rows()).noneMatch(Row::isShared);
      if (route != Route.SCAN) {
        assertThat(compiled.row("java.lang.FunctionalInterface").isDeclaration()).isTrue();
        assertThat(compiled.tables)
            .allMatch(table -> table.code().getClass().getPackageName().equals("p"));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aClassThatHasOtherWorkNeedsNoInit(Route route) throws Throwable {
    Project project =
        new Project(folder)
            .add(
                "p.A",
                """
        class A {
          @InitCall static class Closes implements AutoCloseable { public void close() {} }
          @InitCall static class Imports { Imports(@Symbol Exported other) {} }
          @InitCall @ExportSymbol static class Exported {}
        }""");

    try (Compiled compiled = route.build(project)) {
      Compiled.Served closes = compiled.served("p.A.Closes");
      assertThat(closes.table().code().call(closes.index(), closes.value(), new Object[0]))
          .isNull();
    }
    assertThat(Boots.of(project.classes()))
        .containsExactlyInAnyOrder("6 p.A.Closes", "6 p.A.Exported", "6 p.A.Imports");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @IfConfig("CONFIG_A=s3")                           | "s3"    | true
      @IfConfig("CONFIG_A=s3")                           | "disk"  | false
      @IfConfig("!CONFIG_A=s3")                          |         | true
      @IfConfig(value = "CONFIG_A=s3", byDefault = true) |         | true
      @IfConfig("CONFIG_A=n")                            |         | true
      @IfConfig("CONFIG_A=true")                         | y       | true
      @IfConfig("CONFIG_A=8")                            | 8       | true
      @IfConfig("CONFIG_A")                              | true    | true
      @IfConfig("CONFIG_A")                              | false   | false
      @IfClass("a.Present")                              |         | true
      @IfClass({"a.Present", "a.Absent"})                |         | false
      @IfClass("!a.Absent") @IfClass("a.Present")        |         | true
      """)
  void aConditionMeansTheSameAtBuildTimeAndAtStart(
      String condition, String configured, boolean holds) throws IOException {

    String source = condition + " class A { @InitCall static void start() {} }";
    try (Compiled compiled =
        Route.JAVAC.build(new Project(folder.resolve("plain")).add("p.A", source))) {
      assertThat(
              compiled.row("p.A.start").conditions().stream()
                  .allMatch(
                      each ->
                          each.isClass()
                              ? each.symbol().equals("a.Present") != each.negated()
                              : each.holds(
                                  configured == null
                                      ? null
                                      : new ConfigValue(
                                          configured.replace("\"", ""),
                                          "a test",
                                          ConfigValue.Form.SET))))
          .isEqualTo(holds);
    }
    if (configured != null) {
      Path file = Files.writeString(folder.resolve(".config"), "CONFIG_A=" + configured);
      Project built =
          new Project(folder.resolve("built"))
              .options("-Ainitcall.config=" + file)
              .add("p.A", source);
      try (URLClassLoader loader = Project.loaderOf(built.jar())) {
        Row row = Discovery.of(loader).tables().get(0).rows().get(0);
        assertThat(List.of(!row.isLeftOutOfBuild(), row.conditions().get(0).holds(null)))
            .containsOnly(holds);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void anExitCallTakesSymbolsAndTheKernel(Route route) throws IOException {
    Project project =
        new Project(folder)
            .add(
                "p.A",
                "class A { @ExitCall static void stop(@Symbol(\"a\") Optional<String> a, Kernel kernel) {} }");

    try (Compiled compiled = route.build(project)) {
      assertThat(compiled.row("p.A.stop").parameters())
          .containsExactly(
              new Parameter("a", false, "java.lang.String", true, "", List.of()), Parameter.KERNEL);
    }
  }
}
