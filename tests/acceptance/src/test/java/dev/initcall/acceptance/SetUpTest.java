package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Config;
import dev.initcall.Kernel;
import dev.initcall.Registry;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the process-wide kernel is set up, replaced for a while, and started again. */
class SetUpTest extends Workbench {
  @AfterEach
  void forgetTheKernel() {
    Registry.reset();
  }

  @Test
  void aPropertyBeatsItsVariableAndBothBeatCode() throws IOException {
    Path jar =
        jar(
            "p",
            """
            class Main { public static void main(String[] args) {
              Registry.configure(builder -> builder.set("CONFIG_A", "code").set("CONFIG_B", "code"));
              Registry.runAll();
              System.out.println(Registry.kernel().config().get("CONFIG_A").get() + " " + Registry.kernel().config().get("CONFIG_B").get());
              System.out.println(Registry.section(Runnable.class)); } }
            @InitCall class Unwanted { void init() { System.out.println("unwanted"); } }""");
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    Project provider =
        source("q", "q", "public class Api implements Runnable { public void run() {} }");
    provider.compile().succeeded();
    Files.writeString(
        Files.createDirectories(provider.classes().resolve("META-INF/services"))
            .resolve("java.lang.Runnable"),
        "q.Api");
    Project.pack(provider.classes(), plugins.resolve("q.jar"));
    Map<String, String> variables =
        Map.of(
            "INITCALL_SET", "CONFIG_A=\"a variable\"",
            "INITCALL_EXCLUDE", "p.Unwanted",
            "INITCALL_PLUGINS", plugins.toString(),
            "INITCALL_SERVICES", "java.lang.Runnable",
            "INITCALL_CONFIG", "");

    assertThat(run(jar, variables).succeeded().lines())
        .containsExactly("a variable code", "[q.Api]");
    assertThat(run(jar, variables, "-Dinitcall.set=CONFIG_A=property").lines())
        .startsWith("property code");
    assertThat(run(jar, Map.of()).lines()).containsExactly("unwanted", "code code", "[]");
    assertThat(run(jar, Map.of("INITCALL_STOP_TIMEOUT", "soon")).err())
        .contains("[InitCallBadProperty] INITCALL_STOP_TIMEOUT", "number of seconds");
    assertThat(run(jar, Map.of(), "-Dinitcall.set=CONFIG_A").err())
        .contains("word 1 is not one symbol with its value");
  }

  @Test
  void anUnknownPropertyOrVariableIsGivenTheRightSpelling() {
    Path jar =
        jar(
            "p",
            "class Main { @InitCall static void start() {} public static void main(String[] args) { Registry.runAll(); } }");

    Result right =
        run(
            jar,
            Map.of("INITCALL_KEEP_GOING", "yes"),
            "-Dinitcall.skip",
            "-Dinitcall.version=1",
            SHORT_TIMEOUT);
    Result wrong =
        run(
            jar,
            Map.of("INITCALL_EXLCUDE", "hunter2", "initcall_set", "hunter2"),
            "-Dinitcall.keepgoing");

    assertThat(right.succeeded().err()).isEmpty();
    assertThat(wrong.succeeded().err())
        .contains("\"INITCALL_EXCLUDE\"", "\"INITCALL_SET\"", "\"initcall.keepGoing\"")
        .doesNotContain("hunter2");
  }

  @ParameterizedTest
  @CsvSource({
    "y,true",
    "M,true",
    "Yes,true",
    "TRUE,true",
    "on,true",
    "1,true",
    "\"y\",true",
    "N,false",
    "no,false",
    "False,false",
    "OFF,false",
    "0,false"
  })
  void aSwitchMeansTheSameInAFileAPropertyAndCode(String word, boolean isOn) throws IOException {
    Path file = Files.writeString(folder.resolve("config"), "CONFIG_FILE=" + word);
    Registry.configure(builder -> builder.config(file).set("CONFIG_CODE", word.replace("\"", "")));

    Config config = kernelWith("initcall.set", "CONFIG_PROPERTY=" + word).config();

    assertThat(List.of("CONFIG_FILE", "CONFIG_PROPERTY", "CONFIG_CODE"))
        .map(config::isEnabled)
        .containsOnly(isOn);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          initcall.set     | "CONFIG_A=hunter2 CONFIG_B=y" | QuotedAsAWhole
          initcall.set     | 'CONFIG_A=hunter2 CONFIG_B=y' | QuotedAsAWhole
          initcall.set     | CONFIG_A=hunter2;CONFIG_B=y   | NoSettingValue
          initcall.set     | CONFIG_A=hunter2,CONFIG_B=y   | NoSettingValue
          initcall.set     | CONFIG_A='hunter2'            | NoSettingValue
          initcall.set     | CONFIG_A=my hunter2           | NoSettingValue
          initcall.set     | CONFIG_A:hunter2=             | NoSettingValue
          initcall.set     | CONFIG_A="hunter2             | CommandLineQuote
          initcall.cmdline | "password=hunter2 quiet"      | QuotedAsAWhole
          """)
  void aDoubtfulTextIsRefusedWithoutBeingShown(String property, String text, String tag) {
    assertThatThrownBy(() -> kernelWith(property, text))
        .hasMessageContainingAll("-D" + property, tag)
        .hasMessageNotContaining("hunter2")
        .hasNoCause();
  }

  @Test
  void resetStopsTheKernelAndTheNextRunStartsAnew() throws IOException {
    Path jar =
        jar(
            "p",
            "class A { @InitCall static void start() { say(\"start\"); } @ExitCall static void stop() { say(Registry.symbol(String.class).get()); } }");
    try (URLClassLoader loader = Project.loaderOf(jar)) {
      for (String round : List.of("first", "second")) {
        Registry.configure(builder -> builder.classLoader(loader));
        Registry.configure(builder -> builder.provide(String.class, round));
        Registry.runAll();
        assertThatThrownBy(() -> Registry.configure(Kernel.Builder::strict))
            .hasMessageContaining("reset");
        Registry.reset();
      }
    }

    assertThat(said).containsExactly("start", "first", "start", "second");
    assertThat(logged).isEmpty();
  }

  @Test
  void aRunThatCannotRunTheCallersEntriesWarns() throws IOException {
    Path jar = jar("p", "@InitCall class A { void init() {} }");
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader first = Project.loaderOf(jar);
        URLClassLoader restarted = Project.loaderOf(jar)) {
      Thread.currentThread().setContextClassLoader(first);
      Registry.runAll();
      Registry.runAll();
      assertThat(logged).isEmpty();
      Thread.currentThread().setContextClassLoader(restarted);
      Registry.runAll();
      Registry.shutdown();
      Registry.runAll();
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }

    assertThat(logged)
        .satisfiesExactly(
            line -> assertThat(line).contains("[InitCallRunFromOtherLoader]", "p.jar", "reset"),
            line -> assertThat(line).contains("[InitCallRunAfterShutdown]", "reset"));
  }

  @Test
  void aKernelInUseAnswersOnThisThreadAndInItsOwnCallsOnAnyThread() throws Exception {
    String ask = "{ say(Registry.symbol(String.class).orElse(\"none\")); }";
    Kernel kernel =
        over(jar(
                "p",
                "class A { @InitCall(parallel = true) static void start()"
                    + ask
                    + "@ExitCall static void stop()"
                    + ask
                    + "}"))
            .provide(String.class, "used")
            .build();

    AutoCloseable use = Registry.use(kernel);
    Registry.runAll();
    AutoCloseable inner = Registry.use(over().build());
    assertThat(Registry.kernel()).isNotSameAs(kernel);
    inner.close();
    assertThat(Registry.kernel()).isSameAs(kernel);
    assertThat(CompletableFuture.supplyAsync(Registry::kernel).get()).isNotSameAs(kernel);
    CompletableFuture.runAsync(kernel::close).get();
    use.close();

    assertThat(said).containsExactly("used", "used");
    assertThat(Registry.kernel()).isNotSameAs(kernel);
  }

  private static Kernel kernelWith(String property, String value) {
    System.setProperty(property, value);
    try {
      return Registry.kernel();
    } finally {
      System.clearProperty(property);
    }
  }

  private static Result run(Path jar, Map<String, String> variables, String... options) {
    List<Path> classPath = new ArrayList<>(Product.runtime());
    classPath.add(jar);
    ProcessBuilder java =
        new ProcessBuilder(Jvm.tool("java"), "-cp", Product.searchPath(classPath));
    java.command().addAll(List.of(options));
    java.command().add("p.Main");
    java.environment().putAll(variables);
    return Jvm.execute(java);
  }
}
