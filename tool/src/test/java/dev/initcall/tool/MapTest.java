package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MapTest extends ToolBench {
  private Path bus;
  private Path dev;

  @BeforeEach
  void build() {
    bus =
        project(
                "bus",
                """
                class Bus {
                  static { if (true) throw new Error("initialised"); }
                  @InitCall(after = "dev.Disk") static void late() {}
                  @InitCall(level = 2, critical = true) static void core() {}
                  @BootParam("root") static void root(String value) {}
                  @Section(value = "empty", type = Runnable.class) @interface Unused {}
                }""")
            .jar();
    dev =
        project(
                "dev",
                """
                @InitCall class Disk { void init() {} }
                @InitCall @IfConfig("CONFIG_USB") class Usb { void init() {} }
                @Section("a \\"b\\"\\n") @Match("acme,x") class Driver {}""")
            .jar();
  }

  @Test
  void listsEverySectionInOrderWithReasonsInAnyClassPathOrder() {
    String expected =
        """
        .initcall2.init
          bus.Bus.core  bus.jar  critical

        .initcall6.init
          dev.Disk  dev.jar
          bus.Bus.late  bus.jar  moved after dev.Disk
          dev.Usb  dev.jar  off: CONFIG_USB is off

        .init.setup
          bus.Bus.root  bus.jar  name=root

        a "b"\\u000a
          dev.Driver  dev.jar  key=acme,x

        empty
        """;

    assertThat(tool("map", "--class-path", lib())).isEqualTo(new Result(0, expected, ""));
    assertThat(tool("map", "--class-path", Product.searchPath(List.of(dev, bus))).out())
        .isEqualTo(expected);
  }

  @Test
  void takesTheConfigurationAndTheLinkOrder() throws IOException {
    Result result =
        tool(
            "map",
            "-cp",
            lib(),
            "--config",
            file("c", "CONFIG_USB=y"),
            "--order",
            file("o", "dev.Usb\ndev"));

    assertThat(result.succeeded().lines())
        .containsSequence("  dev.Usb  dev.jar", "  dev.Disk  dev.jar", "  bus.Bus.late  bus.jar");
  }

  @Test
  void jsonKeepsUsersTextExactly() {
    JsonObject map =
        JsonParser.parseString(tool("map", "-cp", lib(), "--json").succeeded().out())
            .getAsJsonObject();

    assertThat(map.getAsJsonArray("sections"))
        .map(section -> section.getAsJsonObject().get("name").getAsString())
        .containsExactly(".initcall2.init", ".initcall6.init", ".init.setup", "a \"b\"\n", "empty");
    assertThat(map.toString())
        .contains(
            "{\"name\":\"bus.Bus.late\",\"jar\":\"bus.jar\",\"attributes\":[],\"movedAfter\":\"dev.Disk\"}");
  }

  @Test
  void aLinkProblemGivesExitCodeOneAndStillAMap() {
    project("web", "class Web { @InitCall static void serve(@Symbol(\"db\") String db) {} }").jar();

    Result result = tool("map", "-cp", lib());

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).contains("web.Web.serve");
    assertThat(result.err()).contains("unknown symbol \"db\"");
  }

  @Test
  void showsPrioritiesImportsClassListsAndServices() {
    project(
            "a",
            """
            class A { @InitCall static void start() {} @ExportSymbol("db") static final String DB = ""; }
            class B { @InitCall(priority = 5, before = "a.A") static void start() {} }
            @Section("pages") class Page { Page(@Symbol("db") String db, @Symbol("log") Optional<String> log, Kernel kernel) {} }
            @Section(value = "types", type = Class.class) interface Listed {}
            @Section(type = Runnable.class, service = true) public class Api implements Runnable { public void run() {} }""")
        .jar();

    assertThat(tool("map", "-cp", lib()).succeeded().lines())
        .contains(
            "  a.B.start  a.jar  priority=5  before=a.A",
            "  a.Page  a.jar  import=db  weak-import=log",
            "  a.Listed  a.jar  class",
            "  a.Api  a.jar  service");
  }
}
