package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The process-wide kernel, in JVMs of its own. */
class RegistryTest extends Workbench {
  private static final String MAIN =
      "class Main { public static void main(String[] args) { Registry.runAll(args); System.out.println(\"booted\"); } }";
  private static final String FIRST =
      "@InitCall(level = 1) class A implements AutoCloseable { void init() {} public void close() { System.out.println(\"closed\"); } }";

  @Test
  void systemPropertiesSetItUpAndTheHookShutsItDown() throws IOException {
    Path jar =
        jar(
            "p",
            MAIN
                + FIRST
                + """
            @InitCall class B { void init() { System.out.println("B"); } @BootParam("word") static void word(String w) { System.out.println(w); } }
            @InitCall @IfConfig("CONFIG_C") class C { void init() { System.out.println("C"); } @ExitCall static void stop() { throw new Error("late news"); } }""");

    Result result =
        Jvm.run(
            List.of(jar),
            "-Dinitcall.order=" + Files.writeString(folder.resolve("order"), "p.C\n"),
            "-Dinitcall.config=" + Files.writeString(folder.resolve("config"), "CONFIG_C=y\n"),
            "-Dinitcall.cmdline=word=\"a b\"",
            "p.Main",
            "word=c");

    assertThat(result.succeeded().lines())
        .containsExactly("a b", "c", "C", "B", "booted", "closed");
    assertThat(result.err())
        .startsWith(
            "initcall: [InitCallStepFailed] exit call p.C.stop failed: java.lang.Error: late news");
  }

  @Test
  void strictIsAPropertyAndABadPropertyIsAnError() {
    List<Path> jar = List.of(jar("p", MAIN + "@InitCall class B { int init() { return 1; } }"));

    assertThat(Jvm.run(jar, "-Dinitcall.strict=true", "p.Main").err()).contains("BootException");
    assertThat(Jvm.run(jar, "-Dinitcall.strict=maybe", "p.Main").err())
        .contains("LinkException: [InitCallBadProperty] -Dinitcall.strict: ", "not a boolean");
    assertThat(Jvm.run(jar, "-Dinitcall.config=none", "p.Main").err())
        .contains("none: no such file");
  }

  @Test
  void theTraceHasLinuxsLinesInAnyLocale() {
    Path jar =
        jar(
            "p",
            MAIN
                + """
            class A$B {
              @InitCall(level = 3) static int declines() { return Errno.ENODEV; }
              @InitCall static void listed() { throw new Error(); }
            }
            @InitCall class Listed { void init() { throw new Error(); } }""");

    Result result =
        Jvm.run(
            List.of(jar),
            "-Duser.language=ar",
            "-Duser.country=EG",
            "p.Main",
            "initcall-debug",
            "initcall_blacklist=p.Listed,p.A_B.listed,p.Typo");

    assertThat(result.succeeded().err())
        .containsPattern("(?m)^\\[ {4}\\d\\.\\d{6}] calling  p\\.A_B\\.declines\\+0x0/0x0 @ \\d+$")
        .containsPattern(
            "(?m)^\\[ {4}\\d\\.\\d{6}] initcall p\\.A_B\\.declines\\+0x0/0x0 returned -19 after \\d+ usecs$")
        .contains("entering initcall level: 3", "initcall_blacklist names p.Typo")
        .doesNotContainPattern("calling .*isted");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@InitCall class B { void init() { System.exit(7); } }",
        "@InitCall(parallel = true) class B { void init() { System.exit(7); } }",
        "@InitCall class B { static { System.exit(7); } void init() {} }",
        "@InitCall class B { void init() {} @ExitCall static void stop() { System.exit(7); } }"
            + "@InitCall class C { void init() { System.exit(7); } }",
        "@InitCall class B { void init() {} @ExitCall static void stop() { System.exit(7); } }"
            + "@InitCall(critical = true) class C { int init() { return 1; } }",
        "@InitCall class B { void init() { Runtime.getRuntime().addShutdownHook(new Thread(Registry::shutdown)); System.exit(7); }"
            + " @ExitCall static void never() { System.out.println(\"never\"); } }"
      })
  void exitDuringTheBootUnwindsWhatHasFinishedAndNeverHangs(String plugins) {
    Result result = Jvm.run(List.of(jar("p", MAIN + FIRST + plugins)), "p.Main");

    assertThat(result.lines()).containsExactly("closed");
    assertThat(result.exitCode()).isEqualTo(7);
  }

  @Test
  void shuttingDownAgainFromTheProgramsOwnHookDoesNotHang() {
    String main =
        """
        class Main {
          public static void main(String[] args) {
            Runtime.getRuntime().addShutdownHook(new Thread(Registry::shutdown));
            Registry.runAll();
            Registry.shutdown();
          }
        }""";

    assertThat(Jvm.run(List.of(jar("p", main + FIRST)), "p.Main").succeeded().lines())
        .containsExactly("closed");
  }

  @Test
  void aHookIsAddedOnlyByTheRegistryAndOnlyWhenNeeded() {
    String main =
        """
        class Main {
          public static void main(String[] args) throws Exception {
            if (args.length > 0) { Kernel.builder().build().boot(); } else { Registry.runAll(); }
            var hooks = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
            hooks.setAccessible(true);
            System.out.println(((Map<?, ?>) hooks.get(null)).size());
            Registry.shutdown();
            System.out.println(((Map<?, ?>) hooks.get(null)).size());
          }
        }
        @InitCall class Plain { void init() {} }""";
    Path plain = jar("p", main);
    Path closing = jar("q", FIRST);
    String open = "--add-opens=java.base/java.lang=ALL-UNNAMED";

    assertThat(Jvm.run(List.of(plain), open, "p.Main").lines()).containsExactly("0", "0");
    assertThat(Jvm.run(List.of(plain, closing), open, "p.Main").lines())
        .containsExactly("1", "closed", "0");
    assertThat(Jvm.run(List.of(plain, closing), open, "p.Main", "own").lines())
        .containsExactly("0", "0");
  }

  @Test
  void theContextLoaderIsUsedOnlyIfItSeesTheRuntime() {
    Path plugin = jar("q", "@InitCall class Far { void init() { System.out.println(\"far\"); } }");
    Path main =
        jar(
            "p",
            """
            class Main {
              public static void main(String[] args) throws Exception {
                java.net.URL[] urls = {new java.io.File(args[0]).toURI().toURL()};
                Thread.currentThread().setContextClassLoader(
                    new java.net.URLClassLoader(urls, args.length > 1 ? null : Main.class.getClassLoader()));
                Registry.runAll();
              }
              @InitCall static void near() { System.out.println("near"); }
            }""");

    assertThat(Jvm.run(List.of(main), "p.Main", plugin.toString()).lines())
        .containsExactly("near", "far");
    assertThat(Jvm.run(List.of(main), "p.Main", plugin.toString(), "blind").lines())
        .containsExactly("near");
  }

  @Test
  void waitsThatMayBeDeadlocksSaySoOncePatienceEnds() throws Exception {
    List<Path> jars =
        List.of(
            jar(
                "a",
                """
                class Main {
                  static final java.util.concurrent.CountDownLatch BOOTING = new java.util.concurrent.CountDownLatch(1), WAITING = new java.util.concurrent.CountDownLatch(1);
                  @InitCall static void needsHolder() throws Exception { BOOTING.countDown(); WAITING.await(); new Holder(); }
                  public static void main(String[] args) throws Exception { new Thread(Registry::runAll).start(); BOOTING.await(); new Holder(); }
                }
                class Holder { static { Main.WAITING.countDown(); Registry.runAll(); } }"""),
            jar(
                "b",
                MAIN
                    + WARNING
                    + "@InitCall(parallel = true) class Slow { void init() throws Exception { Warning.await(\"b.Slow.init(\"); } }"),
            jar(
                "c",
                FIRST
                    + """
                class Main { static { Registry.runAll(); } public static void main(String[] args) {} }
                @InitCall class B { void init() {} @ExitCall static void stop() { new Main(); } }
                @InitCall class C { void init() { System.exit(7); } }"""));
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Future<Result>> runs =
        IntStream.range(0, 3)
            .mapToObj(
                i ->
                    threads.submit(
                        () ->
                            Jvm.run(
                                List.of(jars.get(i)), SHORT_TIMEOUT, "abc".charAt(i) + ".Main")))
            .toList();
    threads.shutdown();

    assertThat(runs.get(0).get().err())
        .contains("the static initialiser of a.Holder waited", "made no progress");
    assertThat(runs.get(1).get().err()).contains("still waiting for", "b.Slow.init(Api.java");
    assertThat(runs.get(1).get().lines()).containsExactly("booted");
    assertThat(runs.get(2).get().err())
        .contains("c.B.stop may be waiting for the interrupted boot");
    assertThat(runs.get(2).get().lines()).containsExactly("closed");
  }
}
