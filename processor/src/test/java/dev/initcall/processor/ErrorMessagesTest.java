package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each source in {@code errors} has a {@code .txt} beside it with the lines and texts it earns. */
class ErrorMessagesTest {
  private static final Path CASES = Path.of("src/test/resources/errors");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void oneCompileReportsEveryMisuseOnItsOwnLine(Compiler compiler) throws IOException {
    Project project = new Project(folder).compiler(compiler);
    List<String> names =
        Project.filesIn(CASES).stream()
            .map(file -> file.getFileName().toString())
            .filter(name -> name.endsWith(".java"))
            .toList();
    for (String name : names) {
      project.write("errors/" + name, Files.readString(CASES.resolve(name)));
    }

    Result result = project.compile();

    assertThat(result.exitCode()).isNotZero();
    assertThat(names).isNotEmpty();
    for (String name : names) {
      assertThat(errorsIn(name, result))
          .as(name)
          .containsExactlyInAnyOrderElementsOf(
              Files.readAllLines(CASES.resolve(name.replace(".java", ".txt"))));
    }
    assertThat(Project.filesIn(project.generated())).isEmpty();
  }

  @Test
  void theScanRefusesWhatTheProcessorRefuses() throws IOException {
    Project project = new Project(folder).withoutProcessor();
    List<String> expected = new ArrayList<>();
    for (Path file : Project.filesIn(CASES)) {
      String name = file.getFileName().toString();
      if (name.endsWith(".java")) {
        project.write("errors/" + name, Files.readString(file));
        for (String line : Files.readAllLines(CASES.resolve(name.replace(".java", ".txt")))) {
          expected.add(name.replace(".java", "") + line.substring(line.indexOf(':')));
        }
      }
    }
    project.compile().succeeded();

    assertThat(ScanAgreement.scan(List.of(), project.classes()).faults())
        .allMatch(fault -> fault.message().contains("] " + fault.owner()))
        .map(
            fault ->
                fault.owner().split("\\.", -1)[1]
                    + ": "
                    + fault.message().replaceFirst("] .*?\\): ", "] "))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void javacRefusesEntriesInLocalAndAnonymousClasses() {
    Result result =
        new Project(folder)
            .add(
                "p.Outer",
                """
                class Outer {
                  void method() { @InitCall class Local { void init() {} } }
                  Object field = new Object() { @dev.initcall.annotations.ExitCall static void stop() {} };
                }""")
            .add(
                "q.Other",
                "class Other { @interface Marker {} void method() { @Marker class Local {} } }")
            .compile();

    assertThat(errorsIn("Outer.java", result))
        .map(error -> error.substring(0, error.indexOf(']') + 1))
        .containsExactly("2: [InitCallLocalClass]", "3: [InitCallLocalClass]");
    assertThat(errorsIn("Other.java", result)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aMentionThatNeverResolvesIsAnError(Compiler compiler) {
    Result result =
        new Project(folder)
            .compiler(compiler)
            .add("p.A", "class A { @InitCall(needs = Missing.class) static void start() {} }")
            .compile();

    assertThat(result.exitCode()).isNotZero();
    assertThat(result.err()).contains("Missing");
  }

  @Test
  void anEntryTooLargeForATableIsRefused() {
    String keys =
        IntStream.range(0, 4001).mapToObj(i -> "\"k" + i + "\"").collect(Collectors.joining(","));
    Result result =
        new Project(folder)
            .add("p.A", "@Section(\"s\") @Match({" + keys + "}) class A {}")
            .compile();

    assertThat(errorsIn("A.java", result))
        .singleElement()
        .asString()
        .contains("[InitCallTooLarge]");
  }

  @ParameterizedTest
  @EnumSource
  void theManualListsEveryTag(CompileMessage message) throws IOException {
    assertThat(Files.readString(Path.of("../docs/errors.md"))).contains(message.tag());
  }

  private static List<String> errorsIn(String file, Result result) {
    return Pattern.compile("[/\\\\]" + Pattern.quote(file) + ":(\\d+): error: (.*)")
        .matcher(result.err())
        .results()
        .map(match -> match.group(1) + ": " + match.group(2))
        .toList();
  }
}
