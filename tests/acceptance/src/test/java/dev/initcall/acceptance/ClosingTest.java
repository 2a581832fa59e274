package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.SectionTable;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The kernel closes what it made, in an order that follows from who uses whom. */
class ClosingTest extends Workbench {
  private static final String CLOSES =
      """
      class Closes implements AutoCloseable { public void close() { say(getClass().getSimpleName()); } }
      """;

  @Test
  void aValueIsClosedJustBeforeTheFirstToStopOfWhatItUsesOrElseLast() {
    Kernel kernel =
        boot(
            """
            @InitCall(level = 1) class Log extends Closes {}
            @InitCall(level = 2) @ExportSymbol class Db extends Closes {}
            @InitCall(level = 3) @ExportSymbol class Cache extends Closes {}
            @InitCall(level = 7) class Server extends Closes {}
            @ExportSymbol class Repo { Repo(@Symbol Db db) {} }
            @ExportSymbol class Unused extends Closes {}
            @Section("s") class Alone extends Closes {}
            @Section("s") class ByImport extends Closes { ByImport(@Symbol Repo repo) {} }
            @Section("s") class ByLookUp extends Closes { ByLookUp(Kernel kernel, @Symbol Db db) { kernel.symbol(Cache.class); } }
            class Last { @ExitCall static void stop() { say("exit"); } }""");
    kernel.section("s", Object.class).forEach(value -> {});
    kernel.close();
    kernel.close();
    assertThat(said)
        .containsExactly("Server", "ByLookUp", "Cache", "ByImport", "Db", "Log", "exit", "Alone");
    assertThat(logged).isEmpty();
  }

  @Test
  void aValueGoesBeforeTheExitCallThatEndsWhatItImports() {
    Kernel kernel =
        boot(
            """
            class Pool { @InitCall(level = 1) static void open() {} @ExitCall static void close() { say("pool"); } }
            @InitCall(level = 2, needs = Pool.class) @ExportSymbol class Repo {}
            class File { @ExportSymbol static final StringBuilder OUT = new StringBuilder(); @ExitCall static void close() { say("file"); } }
            @Section("s") class A extends Closes { A(@Symbol Repo repo) {} }
            @Section("s") class B extends Closes { B(@Symbol StringBuilder out) {} }""");
    kernel.section("s", Object.class).forEach(value -> {});
    kernel.close();
    assertThat(said).containsExactly("A", "pool", "B", "file");
  }

  @Test
  void anExitCallThatRunsEarlyTakesAlongTheInitcallsThatUseItsClass() {
    boot("""
            class Db {
              @InitCall(level = 1) @ExportSymbol static StringBuilder open() { return new StringBuilder(); }
              @ExitCall static void second(@Symbol StringBuilder own) { say("second"); }
              @ExitCall static void first(@Symbol Metrics metrics) { say("first"); }
            }
            @InitCall(level = 2) class Http extends Closes { Http(@Symbol StringBuilder db) {} }
            class Jobs { @InitCall(level = 3) static void start(@Symbol StringBuilder db) {} @ExitCall static void stop() { say("jobs"); } }
            @InitCall(level = 4) @ExportSymbol class Metrics extends Closes {}""")
        .close();
    assertThat(said).containsExactly("jobs", "Http", "first", "Metrics", "second");
  }

  @Test
  void aValueOutlivesAnInitcallThatUsesItAndStopsThroughAnExitCall() {
    boot("""
            class App { @ExportSymbol static final StringBuilder DIR = new StringBuilder(); @InitCall(level = 7) static void serve() {} @ExitCall static void stop() { say("app"); } }
            @ExportSymbol class Journal extends Closes { Journal(@Symbol StringBuilder dir) {} }
            class Db { @InitCall static void open(@Symbol Journal journal) {} @ExitCall static void close() { say("db"); } }""")
        .close();
    assertThat(said).containsExactly("app", "db", "Journal");
  }

  @Test
  void aCloseableFieldStopsWithItsClassAndAConstantNeverStops() {
    Kernel kernel =
        boot(
            """
            class Pool extends Closes {}
            @InitCall(level = 1) class Db extends Closes { @ExportSymbol static final Pool POOL = new Pool(); }
            class Server { @ExportSymbol static final String BASE = "/"; @InitCall(level = 7) static void start() {} @ExitCall static void stop() { say("server"); } }
            @Section("s") class Route extends Closes { Route(@Symbol String base, @Symbol Pool pool) {} }""");
    kernel.section("s", Object.class).forEach(value -> {});
    kernel.close();
    assertThat(said).containsExactly("server", "Route", "Db");
  }

  @Test
  void aValueGoesBeforeAnObjectThatItGotUnderAnotherName() {
    Kernel kernel =
        boot(
            """
            class Pool extends Closes {}
            class Names { @ExportSymbol("alias") static final Pool POOL = new Pool(); }
            class Db { @InitCall @ExportSymbol("pool") static Pool open() { return Names.POOL; } }
            @Section("s") class Route extends Closes { Route(@Symbol("alias") Pool pool) {} }""");
    kernel.section("s", Object.class).forEach(value -> {});
    kernel.close();
    assertThat(said).containsExactly("Route", "Pool");
  }

  @Test
  void aModulesValuesAreClosedBeforeTheHostStops() {
    Path host = jar("p", CLOSES + "@InitCall class Host extends Closes {}");
    Kernel kernel = over(host).build();
    kernel.boot();
    kernel
        .modules()
        .load(
            jar(
                "m",
                CLOSES
                    + "@InitCall class Store extends Closes {} @Section(\"s\") class Route extends Closes {}"));
    kernel.section("s", Object.class).forEach(value -> {});
    kernel.close();
    assertThat(said).containsExactly("Store", "Route", "Host");
  }

  @Test
  void aProviderThatIsAlsoAnExportIsMadeAndClosedOnce() throws Exception {
    Project both =
        project("p")
            .add(
                "p.Both",
                "@ExportSymbol(\"both\") public class Both implements Runnable, AutoCloseable { public void run() {} public void close() { dev.initcall.acceptance.Events.say(\"closed\"); } }");
    both.compile().succeeded();
    Path jar =
        Project.pack(
            ModuleBench.withFile(both.classes(), "META-INF/services/java.lang.Runnable", "p.Both"),
            folder.resolve("both.jar"));
    Kernel kernel = over(jar).services(Runnable.class).build();
    assertThat(kernel.symbol("both", Object.class))
        .containsSame(kernel.section(Runnable.class).get(0));
    kernel.close();
    assertThat(said).containsExactly("closed");
  }

  @Test
  void whatWasGivenOrOnlyReadIsNotClosed() {
    Path jar =
        jar(
            "p",
            CLOSES
                + """
                class A {
                  @Section("s") @ExportSymbol("field") static final Closes FIELD = new Closes();
                  @InitCall @ExportSymbol("a") static Object given(@Symbol("given") Optional<AutoCloseable> it) { return it.get(); }
                  @InitCall @ExportSymbol("b") static Object read(Kernel kernel) { return kernel.symbol("field", Object.class).get(); }
                  @InitCall @ExportSymbol("c") static Object again(@Symbol Made made) { return made; }
                }
                @ExportSymbol @Section("s") class Made extends Closes {}
                @InitCall class Failed extends Closes { int init() { return Errno.EIO; } }""");
    Kernel kernel =
        over(jar).provide("given", AutoCloseable.class, () -> said.add("given")).build();
    kernel.boot();
    kernel.section("s", Object.class).entries().get(1).create();
    kernel.close();
    assertThat(said).containsExactly("Made");
    assertThatThrownBy(() -> kernel.symbol("c", Object.class))
        .hasMessageContaining("[InitCallValueClosed]");
    assertThat(kernel.symbol("b", Object.class)).isPresent();
  }

  @Test
  void aProviderIsClosedWithoutABoot() throws IOException {
    Project project =
        project("p")
            .withoutProcessor()
            .add(
                "p.Sink",
                "public class Sink implements java.io.Closeable { public void close() { dev.initcall.acceptance.Events.say(\"sink\"); } }");
    Path services = Files.createDirectories(project.classes().resolve("META-INF/services"));
    Files.writeString(services.resolve("java.io.Closeable"), "p.Sink");
    try (Kernel kernel = over(project.jar()).services(java.io.Closeable.class).build()) {
      kernel.section(java.io.Closeable.class).get(0);
    }
    assertThat(said).containsExactly("sink");
  }

  @Test
  void theExitClosesAnEntryOfAKernelThatNeverBooted() {
    Path jar =
        jar(
            "p",
            """
            @Section("s") class A implements AutoCloseable { public void close() { System.out.println("closed"); } }
            class Main { public static void main(String[] a) { Registry.section("s", Object.class).get(0); } }""");
    assertThat(Jvm.run(List.of(jar, events()), "p.Main").succeeded().lines())
        .containsExactly("closed");
  }

  @Test
  void aModulesValuesAreClosedWithIt() {
    Kernel kernel = boot("@Section(\"s\") class Own extends Closes {}");
    kernel.modules().load(jar("m", CLOSES + "@Section(\"s\") class Guest extends Closes {}"));
    kernel.section("s", Object.class).forEach(value -> {});
    kernel.modules().unload("m");
    assertThat(said).containsExactly("Guest");
    kernel.close();
    assertThat(said).containsExactly("Guest", "Own");
  }

  @Test
  void nothingClosedIsHandedOutAndNothingToCloseIsMadeAfterwards() {
    Kernel kernel =
        boot(
            """
            @InitCall @ExportSymbol("db") @Section("s") class A extends Closes {}
            @Section("s") class B extends Closes { B() { say("made"); } }
            @Section("s") class C {}""");
    SectionTable<Object> table = kernel.section("s", Object.class);
    kernel.close();
    assertThatThrownBy(() -> table.get(0)).hasMessageContaining("[InitCallValueClosed]");
    assertThatThrownBy(() -> kernel.symbol("db", Object.class)).isInstanceOf(LinkException.class);
    assertThatThrownBy(() -> table.get(1)).hasMessageContaining("[InitCallMadeTooLate]");
    assertThat(table.get(2)).isNotNull();
    assertThat(said).containsExactly("A");
  }

  @Test
  void aConstructorThatClosesItsKernelIsClosedItself() {
    Kernel kernel =
        boot("@Section(\"s\") class A extends Closes { A(Kernel kernel) { kernel.close(); } }");
    assertThatThrownBy(() -> kernel.section("s", Object.class).get(0))
        .hasMessageContaining("[InitCallMadeTooLate]");
    assertThat(said).containsExactly("A");
  }

  @Test
  void anExitCallRunsBeforeWhatItImportsAndInitcallsKeepTheirOrder() {
    boot("""
            @InitCall(level = 1) @ExportSymbol class Early extends Closes {
              @ExitCall static void flush(@Symbol Pool pool, @Symbol("none") Optional<String> none, Kernel kernel) { say("flush " + none); } }
            @InitCall(level = 3) class Middle extends Closes { Middle(@Symbol Early early) {} }
            @InitCall(level = 5) @ExportSymbol class Db extends Closes {}
            @InitCall(level = 7) class Server extends Closes {}
            @ExportSymbol class Pool extends Closes { Pool(@Symbol Db db) {} }""")
        .close();
    assertThat(said)
        .containsExactly("Server", "flush Optional.empty", "Pool", "Db", "Middle", "Early");
  }

  @Test
  void anExitCallIsSkippedIfAnImportNeverStartedOrItsInitcallsWereExcluded() {
    Path jar =
        jar(
            "p",
            """
            @InitCall @ExportSymbol class Db { int init() { return Errno.ENODEV; } }
            class Strong { @ExitCall static void stop(@Symbol Db db) { say("strong"); } }
            class Weak { @ExitCall static void stop(@Symbol Optional<Db> db) { say("weak " + db); } }
            class Off { @InitCall static void start() {} @ExitCall static void stop() { say("off"); } }
            class Half { @InitCall static void a() {} @InitCall static void b() {} @ExitCall static void stop() { say("half"); } }""");
    try (Kernel kernel = over(jar).exclude("p.Off.start", "p.Half.a").build()) {
      kernel.boot();
    }
    assertThat(said).containsExactly("half", "weak Optional.empty");
    assertThat(logged).singleElement().asString().contains("exit call p.Strong.stop is skipped");
  }

  @Test
  void anExitCallsUnknownSymbolIsALinkProblem() {
    Kernel kernel =
        over(jar("p", "class A { @ExitCall static void stop(@Symbol String s) {} }")).build();
    assertThatThrownBy(kernel::boot).hasMessageContaining("[InitCallUnknownSymbol]");
  }

  @Test
  void aShutdownLoadsNoneOfOurClasses() {
    Path jar =
        jar(
            "p",
            """
            @InitCall @ExportSymbol class Db implements AutoCloseable { public void close() { throw new IllegalStateException("hunter2"); } }
            @ExportSymbol class Pool implements AutoCloseable { Pool(@Symbol Db db) {} public void close() { System.exit(3); } }
            class Flush { @ExitCall static int run(@Symbol Pool pool) throws Exception { Thread.sleep(100); return Errno.EIO; } }
            class Main { public static void main(String[] a) { Registry.runAll(); System.out.println("up"); } }""");
    Result result =
        Jvm.run(
            List.of(jar, events()),
            "-Dinitcall.set=CONFIG_KEY=hunter2",
            "-Xlog:class+load:stdout:none",
            "p.Main");
    assertThat(result.err())
        .contains("p.Flush.run failed", "closing p.Pool called", "closing p.Db failed");
    assertThat(result.lines().stream().dropWhile(line -> !line.equals("up")))
        .isNotEmpty()
        .filteredOn(line -> line.startsWith("dev.initcall.") || line.startsWith("p.Flush"))
        .isEmpty();
  }

  private Kernel boot(String classes) {
    Kernel kernel = over(jar("p", CLOSES + classes)).build();
    kernel.boot();
    return kernel;
  }

  private static Path events() {
    return Product.holderOf(Events.class.getName());
  }
}
