package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways of compiling that would lose an entry are refused, with the reason. */
class BuildSetUpTest {
  @TempDir Path folder;

  @Test
  void javacWithoutAnOutputFolderIsRefusedIfThereAreEntries() {
    Project project =
        new Project(folder)
            .add("p.A", "class A { @InitCall static void start() {} }")
            .add("p.B", "class B {}");

    assertThat(withoutOutputFolder(project, "p/A.java").err())
        .contains("error: [InitCallNoOutputFolder]", "-d");
    withoutOutputFolder(project, "p/B.java").succeeded();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"@InitCall static void own() {}", "@InitCall static class Own { void init() {} }"})
  @EnabledForJreRange(minVersion = 25)
  void anEntryInACompactSourceFileIsRefused(String entry) {
    Result result = new Project(folder).add("Script", entry + " void main() {}").compile();

    assertThat(result.err())
        .contains("Script.java:1: error: [InitCallCompactSource]")
        .doesNotContain("InitTable_");
  }

  @ParameterizedTest
  @CsvSource({
    "a.Missing, is not on the class path",
    "java.lang.String, is no annotation",
    "java.lang.Override, SOURCE retention",
    "'', no annotation is named"
  })
  void anIndexOfWhatCannotBeIndexedIsRefused(String name, String reason) {
    Result result =
        new Project(folder).options("-Ainitcall.index=" + name).add("p.A", "class A {}").compile();

    assertThat(result.err()).contains("error: [InitCallIndex]", reason);
  }

  @ParameterizedTest
  @EnumSource
  void aDeclaredFinalClassIsNotTakenForACompactSourceFile(Compiler compiler) throws IOException {
    Project project =
        new Project(folder)
            .compiler(compiler)
            .add("Script", "final class Second { @InitCall static void own() {} void main() {} }");
    project.compile().succeeded();

    assertThat(Boots.of(project.classes())).containsExactly("6 Second.own");
  }

  @Test
  void aPartialRebuildThatLacksTheIndexOptionIsWarnedAbout() {
    new Project(folder)
        .options("-Ainitcall.index=java.lang.FunctionalInterface")
        .add("p.A", "@FunctionalInterface interface A { void run(); }")
        .add("p.B", "class B {}")
        .compile()
        .succeeded();

    assertThat(new Project(folder).compile("p.B").succeeded().err())
        .contains(
            "warning: [InitCallIndexDropped]", "-Ainitcall.index=java.lang.FunctionalInterface");
  }

  @ParameterizedTest
  @EnumSource
  void theProcessorMayBeNamedTwice(Compiler compiler) throws IOException {
    String name = InitCallProcessor.class.getName();
    Project project =
        new Project(folder)
            .compiler(compiler)
            .options("-processor", name + "," + name)
            .add("p.A", "class A { @InitCall static void start() {} }");
    project.compile().succeeded();

    assertThat(Boots.of(project.classes())).containsExactly("6 p.A.start");
  }

  @Test
  void entriesForAJavaThatCannotRunThemAreWarnedAbout() {
    Project project = new Project(folder).options("--release", "11").add("p.B", "class B {}");
    assertThat(project.compile().succeeded().err()).doesNotContain("[InitCall");

    project.add("p.A", "class A { @InitCall static void start() {} }");

    assertThat(project.compile().succeeded().err())
        .containsOnlyOnce("warning: [InitCallOldRelease]")
        .contains("Java 11", "Java 17");
  }

  @Test
  void aTableWhoseSourceWasDeletedIsWrittenAgain() throws IOException {
    Project project =
        new Project(folder).add("p.A", "class A { @InitCall static void start() {} }");
    project.compile().succeeded();
    Path source = Project.filesIn(project.generated()).get(0);
    Files.delete(source);

    project.options("-proc:only").compile().succeeded();

    assertThat(source).exists();
  }

  private static Result withoutOutputFolder(Project project, String source) {
    return Compiler.JAVAC.run(
        List.of(
            "-cp",
            Product.searchPath(Product.runtime()),
            "-processorpath",
            Product.searchPath(Product.processor()),
            project.sources().resolve(source).toString()));
  }
}
