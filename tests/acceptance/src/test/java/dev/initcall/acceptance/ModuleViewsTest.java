package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.LinkException;
import dev.initcall.SectionTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A version's code finds its own sections, symbols and libraries, whenever and wherever it runs.
 */
class ModuleViewsTest extends ModuleBench {
  private static final String LIBRARY =
      """
      public class Api {
        public interface Rule {}
        @ExportSymbol public static class Journal { final String who = "%1$s"; }
        @Section(type = Rule.class) static class BuiltIn implements Rule { public String toString() { return "%1$s"; } }
        static Kernel kernel;
        @InitCall static void start(Kernel given) { kernel = given; say("+%1$s"); }
        @ExitCall static void stop() { say("-%1$s"); }
        public static String describe() {
          return kernel.symbol(Journal.class).orElseThrow().who + kernel.section(Rule.class).stream().toList();
        }
      }""";

  private static final String PRINTS_X =
      """
      public class Api {
        static Kernel kernel;
        @InitCall static void start(Kernel given) { kernel = given; }
        public static void print() { say(kernel.symbol("x", String.class).orElse("none")); }
      }""";

  @Test
  void aModulesThreadsSeeItsOwnEntriesFromTheFirstInitcallToTheLastExitCall() {
    String members =
        """
        @ExportSymbol("x") static final String X = LABEL;
        static Kernel kernel;
        @InitCall(level = 7) static void up(Kernel given) throws Exception { kernel = given; look(); }
        @ExitCall static void down() throws Exception { look(); }
        static void look() throws Exception {
          Thread thread = new Thread(() -> say(kernel.symbol("x", String.class).orElse("none")
              + kernel.section("s", String.class).stream().toList()));
          thread.start();
          thread.join();
        }""";
    modules.load(version("m", "1", labelled("m", "m1", members)));
    modules.replace(version("m", "2", labelled("m", "m2", members)));
    kernel.close();

    assertThat(said)
        .filteredOn(line -> line.startsWith("m"))
        .containsExactly("m1[m1]", "m2[m2]", "m1[m1]", "m2[m2]");
  }

  @Test
  void aRequiredModuleLooksUpOnBehalfOfAVersionThatIsStartingOrStopping() {
    Path api = classes("api", PRINTS_X);
    String module =
        """
        class M {
          @ExportSymbol("x") static final String X = "%s";
          @InitCall static void start() throws Exception { look(); }
          @ExitCall static void stop() throws Exception { look(); }
          static void look() throws Exception {
            Thread thread = new Thread(() -> api.Api.print());
            thread.start();
            thread.join();
          }
        }""";
    String requires = "Initcall-Requires: api";
    modules.load(version("api", "1", api));

    modules.load(version("m", "1", classes("m", module.formatted("m1"), api), requires));
    modules.replace(version("m", "2", classes("m", module.formatted("m2"), api), requires));

    assertThat(said).containsExactly("m1", "m2", "m1");
  }

  @Test
  void theHostLooksUpOnBehalfOfAVersionThatIsStopping() {
    Path host = classes("host", PRINTS_X);
    String module =
        """
        class M {
          @ExportSymbol("x") static final String X = "%s";
          @ExitCall static void stop() { java.util.concurrent.CompletableFuture.runAsync(() -> host.Api.print()).join(); }
        }""";
    boot(over(host));

    modules.load(version("m", "1", classes("m", module.formatted("m1"), host)));
    modules.replace(version("m", "2", classes("m", module.formatted("m2"), host)));
    kernel.close();

    assertThat(said).containsExactly("m1", "m2");
  }

  @Test
  void codeThatRunsLaterGetsItsOwnValuesAndThoseOfWhatItWasLinkedTo() throws Exception {
    String exports = "@ExportSymbol(\"base\") static final String X = LABEL;";
    Path user =
        classes(
            "user",
            """
            @Section("t") class Late implements java.util.concurrent.Callable<Object> {
              final Kernel kernel;
              Late(Kernel kernel, @Symbol("base") String base) { this.kernel = kernel; }
              public Object call() {
                return Optional.of("base").flatMap(name -> kernel.symbol(name, String.class)).orElseThrow()
                    + kernel.section("s", String.class).stream().toList();
              }
            }""");
    modules.load(version("base", "1", labelled("base", "base1", exports)));
    modules.load(version("user", "1", user));
    Callable<?> old = (Callable<?>) kernel.section("t", Object.class).get(0);

    modules.replace(version("base", "2", labelled("base", "base2", exports)));
    modules.load(version("other", "1", labelled("other", "other")));

    assertThat(old.call()).isEqualTo("base1[base1, other]");
    assertThat(((Callable<?>) kernel.section("t", Object.class).get(0)).call())
        .isEqualTo("base2[base2, other]");
    assertThat(kernel.symbol("base", String.class)).contains("base2");
  }

  @Test
  void anUnloadedModuleKeepsItsOwnLibraryAndNeverGetsAClosedValue() throws Exception {
    String library = "public class Api { public static String who() { return \"%s\"; } }";
    Path own = classes("lib", library.formatted("own"));
    boot(over(labelled("host", "host"), classes("lib", library.formatted("host"))));
    pack(folder.resolve("lib.jar"), own);
    Path classes =
        classes(
            "m",
            """
            @InitCall @ExportSymbol("pool") class Pool implements AutoCloseable { void init() {} public void close() {} }
            @Section("t") class Late implements java.util.concurrent.Callable<Object> {
              final Kernel kernel;
              Late(Kernel kernel) { this.kernel = kernel; }
              public Object call() { say(lib.Api.who()); return kernel.symbol("pool", Object.class); }
            }""",
            own);
    Path jar = version("m", "1", classes, ISOLATED, "Class-Path: lib.jar");
    modules.load(jar);
    Callable<?> late = (Callable<?>) kernel.section("t", Object.class).get(0);

    modules.unload("m");
    modules.load(jar);

    assertThatThrownBy(late::call).isInstanceOf(LinkException.class).hasMessageContaining("closed");
    assertThat(said).endsWith("own");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachIsolatedModuleRunsItsOwnCopyOfALibrary(boolean hostHasOne) throws IOException {
    if (hostHasOne) {
      boot(over(classes("lib", LIBRARY.formatted("host"))));
      said.clear();
    }
    for (String name : List.of("one", "two", "zero")) {
      Path library = classes("lib", LIBRARY.formatted(name));
      pack(Files.createDirectories(directory.resolve("lib")).resolve(name + ".jar"), library);
      Path classes =
          classes(
              name,
              """
              class M {
                @InitCall(level = 7, needs = lib.Api.class) static void start() { say(lib.Api.describe()); }
                @Section("s") static final Object LABEL = new Object() { public String toString() { return lib.Api.describe(); } };
              }""",
              library);
      drop(version(name, "1", classes, ISOLATED, "Class-Path: lib/" + name + ".jar"));
    }

    modules.loadAll(directory);

    assertThat(labels()).containsExactly("one[one]", "two[two]", "zero[zero]");
    assertThat(kernel.section("lib.Api$Rule", Object.class))
        .map(String::valueOf)
        .containsExactly(hostHasOne ? "host" : "one");
    modules.unload("zero");
    modules.unload("one");
    assertThat(labels()).containsExactly("two[two]");
    modules.unload("two");
    assertThat(said)
        .containsExactly(
            "+one", "one[one]", "+two", "two[two]", "+zero", "zero[zero]", "-zero", "-one", "-two");
    assertThat(logged).isEmpty();
  }

  @Test
  void aLibraryInAModuleLoadsItsSectionFromTheModuleAndItsClassPath() {
    String step =
        "@Section(type = Runnable.class) class S implements Runnable { public void run() { say(\"%s\"); } }";
    pack(folder.resolve("lib.jar"), classes("lib", step.formatted("library")));
    String reader =
        "class M { @InitCall static void start() { SectionTable.load(Runnable.class).forEach(Runnable::run); } }";
    Path classes = classes("m", step.formatted("module") + reader);

    modules.load(version("m", "1", classes, "Class-Path: lib.jar"));

    assertThat(said).containsExactly("library", "module");
    assertThat(logged).isEmpty();
  }

  @Test
  void twoVersionsOfAnIsolatedModuleWithoutANameDoNotBothRun() {
    Path classes = labelled("m", "m");
    modules.load(pack(folder.resolve("m-1.0.jar"), classes, ISOLATED));

    assertThatThrownBy(() -> modules.load(pack(folder.resolve("m-1.1.jar"), classes, ISOLATED)))
        .hasMessageContaining("[InitCallEntryLoaded]");
  }

  @Test
  void anExitCallThatIsLeftBehindDoesNotKeepALaterModuleFromLeaving() {
    boot(over().stopTimeout(Duration.ofMillis(200)));
    String stuck = "@ExitCall static void hang() throws Exception { await(\"go\"); }";
    modules.load(version("stuck", "1", labelled("stuck", "stuck", stuck)));
    modules.unload("stuck");
    modules.load(version("m", "1", classes("m", "@Section(\"t\") class A {}")));
    SectionTable<Object> table = kernel.section("t", Object.class);

    modules.unload("m");

    Events.say("go");
    assertThatThrownBy(() -> table.get(0)).hasMessageContaining("module m was unloaded");
  }
}
