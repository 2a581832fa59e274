package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Result;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrongCallTest extends ToolBench {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chek | Did you mean",
        "map | --class-path",
        "map -cp ~/absent.jar | absent.jar: no such file",
        "map -cp ~/absent/* | no such directory",
        "map -cp ~/* | has no jar",
        "nm -cp ~/text | not a jar",
        "check -cp ~ --config ~/text | text:1",
        "check -cp ~ --order ~/text | text:1",
        "check -cp ~ --scan a..b | not a package",
        "index ~/absent -cp ~ | is not a folder",
        "index ~ | --class-path",
        "bootgraph ~/absent -o ~/a.svg | no such file",
        "bootgraph ~/text | --output",
        "link -cp ~ --main Main -o ~/out | no initcall-core",
      })
  void isExplainedInASentenceWithExitCodeTwo(String call, String explanation) throws IOException {
    file("text", "two words");

    Result result =
        tool(
            Stream.of(call.split(" ", -1))
                .map(word -> word.replace("~", folder.toString()))
                .toArray());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(explanation);
  }

  @Test
  void noCommandIsAWrongCall() {
    assertThat(tool().exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"map", "nm", "check", "index", "bootgraph", "link"})
  void helpHasExamples(String command) {
    assertThat(tool(command, "--help").succeeded().out())
        .contains("Examples:", "  initcall " + command + " ");
  }
}
