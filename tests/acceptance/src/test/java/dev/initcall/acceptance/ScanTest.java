package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.SectionTable;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Classes that were compiled without the processor. */
class ScanTest extends Workbench {
  @Test
  void everyKindOfEntryBehavesAsItDoesFromATable() throws IOException {
    String source =
        Files.readString(Path.of("src/test/resources/formats/1/frozen/Everything.java"));
    Path compiled = project("compiled").write("frozen/Everything.java", source).jar();
    Path plain = project("plain").withoutProcessor().write("frozen/Everything.java", source).jar();

    List<String> fromTables = everything(over(compiled));

    assertThat(fromTables).contains("scheduled strong Optional.empty", "function", "stopped");
    assertThat(everything(over(plain).scan("frozen"))).isEqualTo(fromTables);
    assertThat(everything(over(compiled).scan("frozen"))).isEqualTo(fromTables);
    assertThat(logged).isEmpty();
  }

  @Test
  void scannedEntriesTakeTheirPlaceAmongCompiledOnesAndUseTheirMacros() {
    Path host =
        project("host")
            .add("b.Early", "@InitCall(level = 2) public @interface Early {}")
            .add("b.B", "@InitCall class B { void init() {} }")
            .jar();
    Path plain =
        project("plain")
            .dependsOn(host)
            .withoutProcessor()
            .add("a.A", "@InitCall class A { void init() {} }")
            .add("a.deep.C", "class C { @b.Early static void start() {} }")
            .add("c.Unasked", "@InitCall class Unasked { void init() {} }")
            .jar();

    assertThat(outcomes(over(host, plain).scan("a").build().boot()))
        .containsExactly("a.deep.C.start OK", "a.A OK", "b.B OK");
  }

  @Test
  void listingInitialisesNothingAndABrokenClassFailsAlone() throws IOException {
    Project project =
        source(
                "p",
                "p",
                """
                class Gone {}
                @InitCall class Broken extends Gone { void init() {} }
                @InitCall class Fine { void init() {} void unused(Gone gone) {} }
                @Section(value = "s", type = Runnable.class) class Lazy implements Runnable {
                  static { say("initialised"); }
                  public void run() {}
                }""")
            .withoutProcessor();
    project.compile().succeeded();
    Files.delete(project.classes().resolve("p/Gone.class"));
    Kernel kernel = over(project.classes()).keepGoing().scan("p").build();

    assertThat(kernel.section("s", Runnable.class).entries()).hasSize(1);
    assertThat(outcomes(kernel.boot())).containsExactly("p.Broken FAILED", "p.Fine OK");
    assertThat(said).isEmpty();
  }

  @Test
  void aFunctionKeepsTheDefaultMethodsAndExceptionsOfItsInterface() {
    Path jar =
        source(
                "p",
                "p",
                """
                interface Sum { long of(int... all) throws java.io.IOException; default long none() throws Exception { return of(); } }
                class A {
                  @ExportSymbol(value = "sum", type = Sum.class) static int sum(int... all) throws java.io.IOException {
                    if (all.length == 0) throw new java.io.IOException("empty");
                    return all[0] + all[1];
                  }
                  @Section(value = "s", type = Comparator.class) static int compare(String a, String b) { return a.compareTo(b); }
                  @SuppressWarnings("unchecked")
                  @InitCall static void use(@Symbol("sum") Sum sum, Kernel kernel) throws Exception {
                    say(sum.of(1, 2));
                    say(kernel.section("s", Comparator.class).get(0).reversed().compare("a", "b"));
                    try { sum.none(); } catch (java.io.IOException e) { say(e.getMessage()); }
                  }
                }""")
            .withoutProcessor()
            .jar();

    over(jar).scan("p").strict().build().boot();

    assertThat(said).containsExactly("3", "1", "empty");
  }

  @Test
  void aMisuseIsALinkErrorUnlessItIsExcluded() {
    Path jar = source("p", "p", "class A { @InitCall void start() {} }").withoutProcessor().jar();

    assertThatThrownBy(over(jar).scan("p").build()::boot)
        .isInstanceOf(LinkException.class)
        .hasMessageContainingAll("p.A.start", "p.jar", "make it static");
    assertThat(over(jar).scan("p").exclude("p.A").build().boot().results()).isEmpty();
  }

  @Test
  void aDamagedClassFileIsNamed() throws IOException {
    Project project =
        source("p", "p", "class A { @InitCall static void start() {} } class B {}")
            .withoutProcessor();
    project.compile().succeeded();
    Path damaged = project.classes().resolve("p/B.class");
    Files.write(damaged, Arrays.copyOf(Files.readAllBytes(damaged), 40));

    assertThat(outcomes(over(project.classes()).scan("p").build().boot()))
        .containsExactly("p.A.start OK");
    assertThat(logged).singleElement().asString().contains("[InitCallUnreadableClass] p/B.class");
  }

  @Test
  void aMalformedGenericSignatureDoesNoHarm() throws IOException {
    Project project =
        source("p", "p", "@InitCall class A extends ArrayList<Thread> { void init() {} }")
            .withoutProcessor();
    project.compile().succeeded();
    Path file = project.classes().resolve("p/A.class");
    String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
    assertThat(bytes).contains("Thread;>;");
    Files.writeString(file, bytes.replace("Thread;>;", "Thread;?<"), StandardCharsets.ISO_8859_1);

    assertThat(outcomes(over(project.classes()).scan("p").build().boot()))
        .containsExactly("p.A OK");
  }

  @Test
  void whatAnEntryNeedsIsCheckedOutsideTheScannedPackagesToo() {
    Path library = jar("lib", "public class Api {}");
    Path plain =
        source("p", "p", "class A { @InitCall(needs = lib.Api.class) static void start() {} }")
            .dependsOn(library)
            .withoutProcessor()
            .jar();

    assertThatThrownBy(over(plain, library).scan("p").build()::boot)
        .isInstanceOf(LinkException.class)
        .hasMessageContaining("[InitCallNeedsNothing] p.A.start");
  }

  @Test
  void aModuleIsScannedToo() {
    Path host =
        source("host", "p", "class A { @InitCall static void host() {} }").withoutProcessor().jar();
    Path module =
        source("module", "p.m", "class B { @InitCall static void module() {} }")
            .withoutProcessor()
            .jar();
    try (Kernel kernel = over(host).scan("p").build()) {
      kernel.boot();

      assertThat(outcomes(kernel.modules().load(module))).containsExactly("p.m.B.module OK");
    }
  }

  @Test
  void thePropertyNamesPackagesAndOneWithoutClassesIsWarnedAbout() {
    Path jar =
        project("app")
            .withoutProcessor()
            .add(
                "app.Main",
                """
                public class Main {
                  public static void main(String[] args) { Registry.runAll(); }
                  @InitCall static void start() { System.out.println("started"); }
                }""")
            .jar();

    Result result = Jvm.run(List.of(jar), "-Dinitcall.scan=app, aqq,", "app.Main").succeeded();

    assertThat(result.lines()).containsExactly("started");
    assertThat(result.err())
        .contains("aqq, which has no class")
        .doesNotContain("no initcall table");
  }

  private List<String> everything(Kernel.Builder builder) {
    said.clear();
    try (Kernel kernel = builder.build()) {
      said.addAll(outcomes(kernel.boot("text=a", "int=1", "long=2", "flag")));
      SectionTable<?> drivers = kernel.section("drivers", Supplier.class);
      drivers.forEach(each -> said.add(String.valueOf(((Supplier<?>) each).get())));
      said.add(drivers.match("ACME,TWO").orElseThrow().name());
      said.add(kernel.section("untyped", AutoCloseable.class).get(0).getClass().getName());
      said.add("empty " + kernel.section("empty", Runnable.class).size());
    }
    return List.copyOf(said);
  }
}
