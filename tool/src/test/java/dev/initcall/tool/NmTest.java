package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;

class NmTest extends ToolBench {
  @Test
  void showsEveryLetterWithWhoDefinesAndWhoUses() {
    project(
            "host",
            """
            class Host {
              @ExportSymbol(value = "motd", weak = true) static final String MOTD = "";
              @ExportSymbol(value = "tick", type = Runnable.class, namespace = "TIME") static void tick() {}
              @InitCall(level = 1) @ExportSymbol("db") static String open() { throw new Error("ran"); }
            }""")
        .jar();
    project(
            "web",
            """
            class Web {
              @ExportSymbol("motd") static final String MOTD = "";
              @InitCall static void serve(@Symbol("db") String db, Kernel kernel, @Symbol("trace") Optional<String> trace) {}
              @InitCall @IfConfig("CONFIG_OFF") static void off(@Symbol("db") String db) {}
            }""")
        .jar();

    assertThat(tool("nm", "--class-path", lib()).succeeded().lines())
        .containsExactly(
            "D db  host.Host.open  host.jar",
            "U db  web.Web.serve  web.jar  from host.Host.open",
            "W motd  host.Host.MOTD  host.jar  overridden by web.Web.MOTD",
            "D motd  web.Web.MOTD  web.jar",
            "T tick  host.Host.tick  host.jar  namespace TIME",
            "w trace  web.Web.serve  web.jar  undefined");
  }

  @Test
  void showsDefinitionsThatAreOffAndTheImportsOfEntriesAlsoAsJson() {
    project(
            "a",
            """
            class Db { @ExportSymbol("db") @IfConfig("CONFIG_DB") static final String URL = ""; }
            @Section("one") @Section("two") class Page { Page(@Symbol("db") Optional<CharSequence> db) {} }""")
        .jar();

    assertThat(tool("nm", "-cp", lib()).succeeded().lines())
        .satisfiesExactly(
            line ->
                assertThat(line).startsWith("- db  a.Db.URL  a.jar  off: ").contains("CONFIG_DB"),
            line -> assertThat(line).isEqualTo("w db  a.Page  a.jar  undefined"));
    JsonObject json =
        JsonParser.parseString(tool("nm", "-cp", lib(), "--json").succeeded().out())
            .getAsJsonObject();
    assertThat(json.getAsJsonArray("symbols").get(1))
        .isEqualTo(
            JsonParser.parseString(
                "{letter: w, symbol: db, entry: a.Page, jar: a.jar, type: java.lang.CharSequence, notes: [undefined]}"));
    assertThat(json.getAsJsonArray("problems")).isEmpty();
  }
}
