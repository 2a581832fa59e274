package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.BootException;
import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.Modules;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModuleTest extends Workbench {
  private Path host;
  private Kernel kernel;
  private Modules modules;

  @BeforeEach
  void bootTheHost() {
    host =
        jar(
            "host",
            """
            @InitCall(level = 7) public class Api {
              public void init() { say("host"); }
              @ExitCall static void stop() { say("host stopped"); }
              @Section(value = "s", type = String.class) static final String ENTRY = "host";
              @ExportSymbol(value = "name", weak = true) static final String NAME = "default";
            }""");
    kernel = over(host).keepGoing().build();
    kernel.boot("word=given", "initcall_debug=misspelt");
    modules = kernel.modules();
    said.clear();
  }

  @Test
  void aModuleRunsOnlyItsOwnInitcallsAndLeavesWhole() {
    Project project =
        source(
                "m",
                "a",
                """
            class M {
              @Section("s") @Section("own") static final String ENTRY = "module";
              @ExportSymbol("name") static final String NAME = "override";
              @BootParam("word") static void word(String value) { say(value); }
              @InitCall(level = 5) static void late(Kernel kernel) { say(kernel.section("s", String.class).size()); }
              @InitCall(level = 1, after = "host.Api") static void early(@Symbol("name") String name) { say(name); }
              @InitCall(level = 7, needs = host.Api.class) static void last() {}
              @ExitCall static void stop() { say("stopped"); }
            }""")
            .dependsOn(host);

    assertThat(outcomes(modules.load(project.jar())))
        .containsExactly("a.M.early OK", "a.M.late OK", "a.M.last OK");
    assertThat(modules.names()).containsExactly("m");
    assertThat(kernel.section("s", String.class)).containsExactly("module", "host");
    assertThat(kernel.symbol("name", String.class)).contains("override");

    modules.unload("m");

    assertThat(said).containsExactly("given", "override", "2", "stopped");
    assertAsBefore();
    assertThatThrownBy(() -> kernel.section("own", String.class)).isInstanceOf(LinkException.class);
  }

  @Test
  void aModuleWhoseThirdInitcallFailsLeavesTheKernelAsItWas() {
    Path jar =
        jar(
            "m",
            """
            @InitCall class A implements AutoCloseable { void init() {} public void close() { say("A closed"); } }
            @InitCall @ExportSymbol("b") class B { void init() {} @ExitCall static void stop() { say("B stopped"); } }
            @InitCall class C { int init() { return -5; } @Section("s") static final String ENTRY = "m"; }
            @InitCall class D { void init() { say("never"); } }""");

    assertThatThrownBy(() -> modules.load(jar))
        .isInstanceOf(BootException.class)
        .hasMessageContaining("m.C");

    assertThat(said).containsExactly("B stopped", "A closed");
    assertThat(kernel.symbol("b", Object.class)).isEmpty();
    assertAsBefore();
  }

  @Test
  void loadAllOrdersBySymbolsAndAModuleInUseStays() throws IOException {
    Path directory = Files.createDirectory(folder.resolve("modules"));
    module(directory, "a", "@InitCall static void start(@Symbol(\"b\") String b) { say(b); }");
    module(
        directory,
        "b",
        "@InitCall @ExportSymbol(\"b\") static String start(@Symbol(\"c\") Optional<String> c) { return \"b\" + c.get(); }");
    module(
        directory,
        "c",
        "@ExportSymbol(\"c\") static final String C = \"c\"; @InitCall(after = \"d.M\") static void start() {}");
    module(directory, "d", "@InitCall static void start() {}");
    Files.writeString(directory.resolve("notes.txt"), "not a module");

    modules.loadAll(directory);

    assertThat(modules.names()).containsExactly("d", "c", "b", "a");
    assertThatThrownBy(() -> modules.unload("c"))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("module c is in use by b");
    modules.unload("d");
    kernel.close();
    assertThat(said)
        .containsExactly("bc", "d stopped", "a stopped", "b stopped", "c stopped", "host stopped");
    assertThat(modules.names()).isEmpty();
  }

  @Test
  void loadAllOrdersByNeedsAndByAfterInEitherSpelling() throws IOException {
    Path directory = Files.createDirectory(folder.resolve("modules"));
    Path needed = jar("z", "@InitCall public class Api { public void init() {} }");
    Files.copy(needed, directory.resolve("z.jar"));
    Files.copy(
        jar(
            "c",
            "class M { @InitCall(needs = z.Api.class) static class In { void init() {} } }",
            needed),
        directory.resolve("c.jar"));
    module(directory, "b", "@InitCall(after = \"c.M$In\") static void cost$() {}");
    module(directory, "a", "@InitCall(after = \"b.M.cost$\") static void start() {}");

    assertThat(outcomes(modules.loadAll(directory)))
        .containsExactly("z.Api OK", "c.M.In OK", "b.M.cost$ OK", "a.M.start OK");
  }

  @Test
  void aModuleMayCloseTheKernelEvenFromAWorker() {
    Path jar =
        jar("m", "@InitCall(parallel = true) class A { void init(Kernel k) { k.close(); } }");

    assertThatThrownBy(() -> modules.load(jar)).hasMessageContaining("was shut down");

    assertThat(said).containsExactly("host stopped");
  }

  @Test
  void loadAllIsAllOrNothing() throws IOException {
    Path directory = Files.createDirectory(folder.resolve("modules"));
    module(directory, "a", "@InitCall static void start() {}");
    module(directory, "b", "@InitCall static int start() { return 1; }");
    assertThatThrownBy(() -> modules.loadAll(directory)).isInstanceOf(BootException.class);
    assertThat(said).containsExactly("a stopped");

    module(
        directory,
        "c",
        "@ExportSymbol(\"c\") static final String C = \"\"; @InitCall static void start(@Symbol(\"d\") String d) {}");
    module(
        directory,
        "d",
        "@ExportSymbol(\"d\") static final String D = \"\"; @InitCall static void start(@Symbol(\"c\") String c) {}");
    module(directory, "e", "@InitCall static void start(@Symbol(\"none\") String none) {}");
    assertThatThrownBy(() -> modules.loadAll(directory))
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll(
            "modules need each other", "c waits for d", "unknown symbol \"none\"");
    assertThat(said).hasSize(1);
    assertAsBefore();
  }

  @Test
  void eachWrongFileGetsAClearError() throws IOException {
    Path jar = jar("m", "@InitCall class A { void init() {} }");
    byte[] bytes = Files.readAllBytes(jar);
    modules.load(jar);

    assertRefused(jar, "is already loaded; unload it first");
    assertRefused(Files.copy(jar, folder.resolve("copy.jar")), "is already loaded, in module m");
    assertRefused(host, "already loaded as part of the host");
    assertRefused(Files.writeString(folder.resolve("text.jar"), "text"), "not a jar");
    assertRefused(
        Files.write(folder.resolve("cut.jar"), Arrays.copyOf(bytes, bytes.length / 2)),
        "truncated");
    assertRefused(folder.resolve("none.jar"), "no such file");
    assertRefused(jar("plain", "class A {}"), "has no initcall table");
    assertThatThrownBy(() -> modules.loadAll(folder.resolve("none")))
        .hasMessageContaining("no such directory");
    assertThatThrownBy(() -> modules.unload("other"))
        .hasMessageContaining("the loaded ones are [m]");
    assertThatThrownBy(() -> over(host).build().modules().load(jar))
        .hasMessageContaining("boot the kernel first");
    assertThat(modules.names()).containsExactly("m");
  }

  @Test
  void modulesWithTheirOwnCopiesOfATypeAreRefused() {
    String type = "public interface Api {}";
    Path one =
        source(
                "one",
                "m",
                type
                    + "@ExportSymbol(value = \"x\", type = Api.class) @Section(value = \"t\", type = Api.class) class A implements Api {}")
            .jar();
    Path other =
        source(
                "other",
                "m",
                type
                    + "@Section(value = \"t\", type = Api.class) class B implements Api { @InitCall static void use(@Symbol(\"x\") Api x) {} }")
            .jar();
    modules.load(one);

    assertThatThrownBy(() -> modules.load(other))
        .hasMessageContainingAll("its own copy of that type", "another copy of m.Api");
  }

  @Test
  void aThousandCyclesLeaveNoOpenFileOrLoaderAndSeeAReplacedJar() throws IOException {
    String module =
        """
        @InitCall @Section("own") @ExportSymbol("v") class A implements AutoCloseable {
          void init() { watch(A.class.getClassLoader()); }
          public void close() {}
          public String toString() { return "%s"; }
        }""";
    List<Path> versions =
        List.of(
            source("v0", "m", module.formatted(0)).jar(),
            source("v1", "m", module.formatted(1)).jar());
    Path jar = folder.resolve("m.jar");
    long openBefore = ModuleBench.openFiles();

    for (int cycle = 0; cycle < 1000; cycle++) {
      Files.write(jar, Files.readAllBytes(versions.get(cycle % 2)));
      modules.load(jar);
      assertThat(kernel.symbol("v", Object.class).map(String::valueOf)).contains("" + cycle % 2);
      modules.unload("m");
      // In every cycle, since a collection would close a leaked file before the end.
      assertThat(ModuleBench.openFiles()).isLessThan(openBefore + 5);
    }

    assertWatchedAreUnreachable();
  }

  @Test
  void readersSeeAModuleWholeOrNotAtAll() throws Exception {
    Path jar =
        jar(
            "m",
            """
            class A {
              @Section("s") static final String ONE = "1", TWO = "2";
              @Section("s2") static final String THREE = "3";
              @InitCall static void start() throws Exception { say("loading"); await("looked"); }
              @InitCall(level = 7) @ExportSymbol("name") static String name() { return "module"; }
            }""");
    CompletableFuture<Void> cycles =
        CompletableFuture.runAsync(
            () -> {
              for (int i = 0; i < 100; i++) {
                modules.load(jar);
                modules.unload("m");
              }
            });
    Events.await("loading");
    assertAsBefore();
    Events.say("looked");

    while (!cycles.isDone()) {
      assertThat(kernel.sectionsMatching("s*", String.class).size()).isIn(1, 4);
      assertThat(kernel.symbol("name", String.class)).isPresent();
    }
    cycles.get();
  }

  @Test
  void jarsInAPluginDirectoryJoinTheOneBoot() throws IOException {
    Path directory = Files.createDirectory(folder.resolve("plugins"));
    Path library = jar("lib", "public class Api { public static final Object NAME = \"lib\"; }");
    Files.copy(library, directory.resolve("LIB.JAR"));
    Files.copy(
        jar(
            "p",
            "class A { @InitCall(level = 1) static void start() { say(lib.Api.NAME); } }",
            library),
        directory.resolve("p.jar"));

    try (Kernel withPlugins = over(host).plugins(directory).build()) {
      withPlugins.boot();
      assertThat(said).containsExactly("lib", "host");
    }

    Files.writeString(directory.resolve("bad.jar"), "text");
    assertThatThrownBy(over(host).plugins(directory)::build)
        .hasMessageContaining("bad.jar: not a jar");
  }

  private void module(Path directory, String name, String members) throws IOException {
    String exit = "@ExitCall static void stop() { say(\"" + name + " stopped\"); }";
    Files.copy(jar(name, "class M {" + members + exit + "}"), directory.resolve(name + ".jar"));
  }

  private void assertRefused(Path jar, String cause) {
    assertThatThrownBy(() -> modules.load(jar))
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll(jar.getFileName().toString(), cause);
  }

  private void assertAsBefore() {
    assertThat(modules.names()).isEmpty();
    assertThat(kernel.section("s", String.class)).containsExactly("host");
    assertThat(kernel.symbol("name", String.class)).contains("default");
  }
}
