package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A module's author checks it against a host, without starting either. */
class ModuleOptionTest extends ToolBench {
  private static final String TEXT =
      "public class Text { public static String get() { return \"%s\"; } }";

  private Path host;
  private Path modules;

  @BeforeEach
  void buildTheHost() throws IOException {
    modules = Files.createDirectory(folder.resolve("modules"));
    host =
        project(
                "host",
                """
                class Host {
                  @Section("s") @ExportSymbol(value = "motd", weak = true) static final String MOTD = "";
                  @InitCall(level = 7) static void greet(@Symbol("motd") String motd) { throw new Error("ran"); }
                }""")
            .add("library.Text", TEXT.formatted("host"))
            .jar();
  }

  @Test
  void mapAndNmShowModulesInTheOrderInWhichTheyWouldStart() throws IOException {
    pack(
        module(
            "a",
            "@InitCall(level = 1) static void use(@Symbol(\"motd\") String motd) { throw new Error(); }"),
        "");
    pack(
        module(
            "b",
            "@Section(\"s\") @ExportSymbol(\"motd\") static final String MOTD = \"\"; @InitCall static void up() {}"),
        "Initcall-Module: texts");

    assertThat(tool("map", "-cp", host, "--module", modules).succeeded().lines())
        .containsSubsequence(
            "  host.Host.greet  host.jar",
            "  b.M.up  b.jar  module=texts",
            "  a.M.use  a.jar  module=a",
            "s",
            "  b.M.MOTD  b.jar  module=texts",
            "  host.Host.MOTD  host.jar");
    assertThat(tool("nm", "-cp", host, "--module", modules).succeeded().lines())
        .containsExactly(
            "D motd  b.M.MOTD  b.jar",
            "W motd  host.Host.MOTD  host.jar  overridden by b.M.MOTD",
            "U motd  host.Host.greet  host.jar  from host.Host.MOTD",
            "U motd  a.M.use  a.jar  from b.M.MOTD");
  }

  @Test
  void checkNamesWhatALoadWouldRefuseAndWhatTheTableLacks() throws IOException {
    Project module = module("m", "@InitCall static void use(@Symbol(\"none\") String none) {}");
    module
        .withoutProcessor()
        .add("m.Lost", "@InitCall class Lost { void init() {} }")
        .compile("m.Lost")
        .succeeded();

    Result result =
        tool("check", "-cp", host, "--module", pack(module, "Initcall-Requires: storage >= 2"));

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out())
        .contains(
            "requires storage >= 2",
            "unknown symbol \"none\"",
            "[InitCallNotInTable]",
            "m.Lost",
            "3 error(s)");
  }

  @Test
  void checkWarnsOfAClassThatTheHostHasWithOtherBytesUnlessTheModuleIsIsolated()
      throws IOException {
    Project module = module("m", "@InitCall @IfConfig(\"CONFIG_M\") static void up() {}");
    module.add("library.Text", TEXT.formatted("module")).compile("library.Text").succeeded();
    Path config = file("site.config", "CONFIG_M=y\n");

    assertThat(tool("check", "-cp", host, "--module", module.classes()).succeeded().out())
        .contains("warning: [InitCallModuleClash]", "library.Text", "Initcall-Isolated: true");
    assertThat(
            tool(
                    "check",
                    "-cp",
                    host,
                    "--config",
                    config,
                    "--module",
                    pack(module, "Initcall-Isolated: true"))
                .succeeded()
                .lines())
        .containsExactly("no problems found");
    assertThat(
            tool("check", "-cp", host, "--module", module.classes(), "--share", "library")
                .succeeded()
                .lines())
        .containsExactly("no problems found");
    assertThat(tool("check", "-cp", host, "--share", "library.*").err())
        .contains("[InitCallShareOption]");
  }

  private Project module(String name, String members) {
    Project project =
        new Project(folder.resolve(name)).add(name + ".M", "class M {" + members + "}");
    project.compile().succeeded();
    return project;
  }

  private Path pack(Project module, String attribute) throws IOException {
    Path jar = modules.resolve(module.classes().getParent().getFileName() + ".jar");
    return Project.pack(
        module.classes(), jar, "--manifest", file("manifest", attribute + "\n").toString());
  }
}
