package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Result;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProvideTest extends ToolBench {
  @BeforeEach
  void build() {
    project(
            "web",
            """
            class Web {
              interface Clock { long now(); }
              @InitCall static void serve(@Symbol("db") CharSequence db, @Symbol("clock") Clock clock) {}
              @InitCall static void warm(@Symbol("db") String db, @Symbol("port") int port, @Symbol("key") byte[] key) {}
            }""")
        .jar();
  }

  @ParameterizedTest
  @ValueSource(strings = {"map", "nm", "check"})
  void providedSymbolsAreNotMissingWithOrWithoutTheirTypes(String command) {
    assertThat(tool(command, "-cp", lib()).exitCode()).isEqualTo(1);
    providing(command, "db", "clock", "port", "key").succeeded();
    providing(command, "db=java.lang.String", "clock = web.Web.Clock", "port=int", "key=byte[]")
        .succeeded();
  }

  @Test
  void nmSaysWhichSymbolsAreProvided() {
    assertThat(providing("nm", "db").lines())
        .contains(
            "U db  web.Web.serve  web.jar  provided", "U port  web.Web.warm  web.jar  undefined");
  }

  @Test
  void aTypeThatIsGivenIsCheckedAgainstEveryImport() {
    Result result = providing("check", "db=java.lang.StringBuilder", "clock", "port", "key");

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).contains("web.Web.warm", "java.lang.StringBuilder", "1 error(s)");
  }

  @Test
  void anUnknownTypeIsAWrongCall() {
    Result result = providing("check", "db=String");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("[InitCallProvidedType]", "db=String");
  }

  private Result providing(String command, String... symbols) {
    List<String> arguments = new ArrayList<>(List.of(command, "-cp", lib()));
    List.of(symbols).forEach(symbol -> arguments.addAll(List.of("--provide", symbol)));
    return tool(arguments.toArray());
  }
}
