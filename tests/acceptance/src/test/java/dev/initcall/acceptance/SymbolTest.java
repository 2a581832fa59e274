package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymbolTest extends Workbench {
  private static final String USER =
      "class User { @InitCall static void use(@Symbol(\"name\") String name) { say(name); } }";

  @Test
  void providedBeatsStrongWhichBeatsTheFirstWeak() {
    Path weak =
        jar(
            "p",
            USER
                + """
            class A { @ExportSymbol(value = "name", weak = true) static final String A = "first"; }
            class B { @ExportSymbol(value = "name", weak = true) static final String B = "second"; }
            class C { @ExportSymbol("name") @IfConfig("CONFIG_STRONG") static final String C = "strong"; }
            class D { @ExportSymbol(value = "name", weak = true) static final String D = "last"; }""");

    over(weak).build().boot();
    over(weak).linkOrder("p.B").build().boot();
    over(weak).set("CONFIG_STRONG", "y").build().boot();
    over(weak).set("CONFIG_STRONG", "y").provide("name", String.class, "provided").build().boot();

    assertThat(said).containsExactly("first", "second", "strong", "provided");
  }

  @Test
  void aProducedSymbolOrdersItsImportersAndIsClosedAfterThem() {
    Kernel kernel =
        over(jar(
                "p",
                """
            @InitCall @Section("s") class A implements AutoCloseable {
              A(@Symbol("db") AutoCloseable db, Kernel kernel) { say("constructed"); }
              void init(@Symbol("port") int port, @Symbol("none") Optional<? extends Runnable> none) { say(port + " " + none); }
              public void close() { say("A closed"); }
            }
            class Z {
              @ExportSymbol("port") static final int PORT = 80;
              @InitCall @ExportSymbol("db") static AutoCloseable open() { say("opened"); return () -> say("db closed"); }
              @InitCall @ExportSymbol("alias") static AutoCloseable alias(@Symbol("db") AutoCloseable db) { return db; }
            }"""))
            .build();
    assertThat(kernel.symbol("db", AutoCloseable.class)).isEmpty();
    assertThat(kernel.symbol("port", int.class)).contains(80);
    assertThatThrownBy(() -> kernel.section("s", Object.class).get(0))
        .hasMessageContaining("[InitCallNotStarted]");

    kernel.boot();
    assertThat(kernel.symbol("db", AutoCloseable.class)).isPresent();
    assertThat(kernel.section("s", AutoCloseable.class).get(0)).isNotNull();
    assertThatThrownBy(() -> kernel.symbol("db", String.class)).hasMessageContaining("wrong type");
    kernel.close();

    assertThat(said)
        .containsExactly("opened", "constructed", "80 Optional.empty", "A closed", "db closed");
  }

  @Test
  void aFailedProducerSkipsStrongImportersAndLeavesWeakOnesEmpty() {
    Kernel kernel =
        over(jar(
                "p",
                USER
                    + """
            class Weak { @InitCall static void use(@Symbol("name") Optional<String> name) { say(name); } }
            class Z { @InitCall @ExportSymbol("name") static String open() { return null; } }"""))
            .keepGoing()
            .build();

    assertThat(outcomes(kernel.boot()))
        .containsExactly("p.Z.open FAILED", "p.User.use SKIPPED", "p.Weak.use OK");
    assertThat(said).containsExactly("Optional.empty");
    assertThat(kernel.symbol("name", String.class)).isEmpty();
  }

  @Test
  void allLinkProblemsComeInOneExceptionNamingSymbolImporterAndOwner() {
    Path owner =
        jar(
            "owner",
            """
            class O {
              @InitCall(level = 0) static void first() { say("ran"); }
              @ExportSymbol("twice") static final String ONE = "", TWO = "";
              @ExportSymbol("schedule") static final String TEXT = "";
              @ExportSymbol(value = "hidden", namespace = "SCHED") static final String HIDDEN = "";
              @InitCall(level = 7) @ExportSymbol("late") static String late() { return ""; }
            }""");
    Path user =
        jar(
            "user",
            """
            class U {
              @InitCall static void unknown(@Symbol("shedule") String s) {}
              @InitCall static void type(@Symbol("schedule") Optional<Runnable> s) {}
              @InitCall static void namespace(@Symbol("hidden") String s) {}
              @InitCall static void early(@Symbol("late") String s) {}
              @InitCall static void fine(@Symbol(value = "hidden", namespace = "SCHED") CharSequence s) {}
              @InitCall @IfConfig("CONFIG_OFF") static void off(@Symbol("nowhere") String s) {}
            }""");

    Kernel kernel = over(owner, user).build();
    LinkException failure = catchThrowableOfType(LinkException.class, kernel::boot);

    assertThat(failure.getMessage().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("5 link problems:"),
            line -> assertThat(line).contains("duplicate symbol \"twice\"", "O.ONE", "O.TWO"),
            line ->
                assertThat(line)
                    .contains(
                        "unknown symbol \"shedule\"", "U.unknown", "nearest name is \"schedule\""),
            line -> assertThat(line).contains("wrong type", "\"schedule\"", "U.type", "O.TEXT"),
            line ->
                assertThat(line)
                    .contains("namespace SCHED", "\"hidden\"", "U.namespace", "O.HIDDEN"),
            line -> assertThat(line).contains("later level", "\"late\"", "U.early", "O.late"));
    assertThatThrownBy(() -> kernel.symbol("twice", String.class))
        .hasMessageContaining("duplicate");
    assertThat(said).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      void run(java.util.Date d); int size(); void added(); | true
      void run(java.util.Date d);                           | false
      void run(java.util.Date d); long size();              | false
      void run(java.sql.Date d); int size();                | false
      """)
  void anImporterLoadsUnlessItsInterfaceLostOrChangedAMethod(String methods, boolean links)
      throws Exception {
    Path old =
        source(
                "old",
                "api",
                "interface Base { int size(); } public interface Api extends Base { void run(java.util.Date d); }")
            .jar();
    Path plugin =
        jar("p", "class P { @InitCall static void use(@Symbol(\"s\") api.Api s) {} }", old);
    Path host =
        jar(
            "api",
            "public interface Api { %s } class Host { @ExportSymbol(\"s\") static final Api S = (Api) java.lang.reflect.Proxy.newProxyInstance(Api.class.getClassLoader(), new Class<?>[] {Api.class}, (p, m, a) -> null); }"
                .formatted(methods));

    for (Kernel.Builder builder : List.of(over(host, plugin), providing(host, plugin))) {
      if (links) {
        assertThat(outcomes(builder.build().boot())).containsExactly("p.P.use OK");
      } else {
        assertThatThrownBy(builder.build()::boot)
            .isInstanceOf(LinkException.class)
            .hasMessageContainingAll("p.P.use", "disagrees about version of symbol \"s\"");
      }
    }
  }

  @Test
  void aLostDefaultMethodIsNamedAndTheJdksOwnDoNotCount() {
    Path old =
        source(
                "old",
                "api",
                "public interface Api extends Iterable<String> { default void flush() {} }")
            .jar();
    Path plugin =
        jar("p", "class P { @InitCall static void use(@Symbol(\"s\") api.Api s) {} }", old);
    Path host =
        jar(
            "api",
            """
      public interface Api { Iterator<String> iterator(); }
      class Host { @ExportSymbol(value = "s", type = Api.class) static Iterator<String> all() { return null; } }""");

    assertThatThrownBy(over(host, plugin).build()::boot)
        .hasMessageContaining("lacks or has changed flush;");
  }

  @Test
  void aDuplicateNeedsNoImporterAndAnUnknownSymbolNoExporter() {
    Path twice =
        jar(
            "twice",
            """
      class A { @ExportSymbol("s") static final String S = "a"; }
      class B { @ExportSymbol("s") static final String S = "b"; }""");
    Path lonely =
        jar("lonely", "class C { @InitCall static void use(@Symbol(\"s\") String s) {} }");

    assertThatThrownBy(over(twice).build()::boot)
        .hasMessageContainingAll("duplicate symbol", "twice.A.S", "twice.B.S");
    assertThatThrownBy(over(lonely).build()::boot).hasMessageContaining("unknown symbol \"s\"");
  }

  /** The same value, but defined by the program, which has no table to say what it offers. */
  @SuppressWarnings("unchecked")
  private Kernel.Builder providing(Path host, Path plugin) {
    Kernel.Builder builder = over(host, plugin);
    Object value = builder.build().symbol("s", Object.class).orElseThrow();
    return builder.provide("s", (Class<Object>) value.getClass().getInterfaces()[0], value);
  }
}
