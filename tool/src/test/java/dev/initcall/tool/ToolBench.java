package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Builds a small application, and calls the tool on it. */
abstract class ToolBench {
  @TempDir Path folder;

  static Result tool(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Main.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    assertThat(err.toString()).doesNotContain("\tat ");
    return new Result(exitCode, out.toString(), err.toString());
  }

  /** A project whose jar will be {@code lib/NAME.jar}, with classes in the package NAME. */
  Project project(String name, String classes) {
    return new Project(folder.resolve("lib").resolve(name)).add(name + ".Api", classes);
  }

  String lib() {
    return folder.resolve("lib") + File.separator + "*";
  }

  Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
