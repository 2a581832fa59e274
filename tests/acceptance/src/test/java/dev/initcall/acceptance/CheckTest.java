package dev.initcall.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.Problem;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest extends Workbench {
  /**
   * Lends the tests' classes, but hides their class path, which a check would take a second to
   * read.
   */
  private static final ClassLoader LENDER =
      new ClassLoader(ClassLoader.getPlatformClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          return CheckTest.class.getClassLoader().loadClass(name);
        }
      };

  private final List<URLClassLoader> opened = new ArrayList<>();

  @Override
  Kernel.Builder over(Path... classPath) {
    opened.add(Project.loaderOf(LENDER, List.of(classPath)));
    return Kernel.builder().classLoader(opened.get(opened.size() - 1));
  }

  @AfterEach
  void closeLoaders() throws IOException {
    for (URLClassLoader loader : opened) {
      loader.close();
    }
  }

  @Test
  void aSoundApplicationHasNoProblemsAndNothingRuns() throws IOException {
    Path config =
        Files.writeString(folder.resolve(".config"), "CONFIG_LEFT_OUT=n\nCONFIG_BUILT_IN=y\n");
    Path everything =
        project("everything")
            .options("-Ainitcall.config=" + config)
            .write(
                "frozen/Everything.java",
                Files.readString(Path.of("src/test/resources/formats/1/frozen/Everything.java")))
            .jar();
    Path loud = jar("p", "@InitCall class A { static { say(\"initialised\"); } void init() {} }");

    assertThat(super.over(everything, loud).build().check()).isEmpty();
    assertThat(said).isEmpty();
  }

  @Test
  void anEntrysClassThatItsJarCannotInflateIsNamedByTheCheckAndByTheStart() throws IOException {
    Path jar =
        jar(
            "p",
            "class Main { public static void main(String[] a) { Registry.runAll(); System.out.println(Registry.kernel().check()); } } @InitCall class Broken { void init() {} }");
    byte[] bytes = Files.readAllBytes(jar);
    String name = "p/Broken.class";
    // The first deflated block follows the entry's header, and no block may have the type 3.
    bytes[new String(bytes, ISO_8859_1).indexOf(name) + name.length()] = 7;
    Files.write(jar, bytes);

    Result result = Jvm.run(List.of(jar), "-Dinitcall.keepGoing=true", "p.Main").succeeded();

    assertThat(result.err()).contains("the jar that holds p.Broken is damaged");
    assertThat(result.out()).contains("error: [InitCallUnreadableClass] p/Broken.class", "p.jar");
  }

  @Test
  void anApplicationWithoutAnyTableDoesNotPass() {
    assertThat(over(jar("p", "class A {}")).build().check())
        .singleElement()
        .matches(each -> each.isError() && each.message().contains("[InitCallNoTable]"));
  }

  @Test
  void aJarOrClassThatCannotBeReadIsAnErrorAndAFileThatHoldsNoCodeIsNot() throws IOException {
    Path good = jar("good", "@InitCall class A { void init() {} }");
    Path cut = Files.writeString(folder.resolve("cut.jar"), "PK");
    Path pom = Files.writeString(folder.resolve("parent.pom"), "<project/>");
    Path classes = Files.createDirectory(folder.resolve("classes"));
    Files.writeString(classes.resolve("Damaged.class"), "text");

    assertThat(over(good, cut, pom, classes).build().check())
        .filteredOn(Problem::isError)
        .map(Problem::message)
        .satisfiesExactlyInAnyOrder(
            each -> assertThat(each).contains("[InitCallSkippedJar]", "cut.jar"),
            each -> assertThat(each).contains("[InitCallUnreadableClass]", "Damaged.class"));
  }

  @Test
  void whatALaunchersOwnUrlsNameIsReadOrReported() throws IOException {
    Path good = jar("good", "@InitCall class A { void init() {} }");
    source("lost", "lost", "@InitCall class B { void init() {} }").withoutProcessor().jar();
    URLStreamHandler inner =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) throws IOException {
            return folder.resolve(url.getFile()).toUri().toURL().openConnection();
          }
        };
    Project outer = project("outer");
    Project.copy(folder.resolve("lost/classes"), outer.classes().resolve("inside"));
    List<Map.Entry<URL, String>> expected =
        List.of(
            Map.entry(new URL("inner", "", -1, "lost.jar", inner), "[InitCallNotInTable] lost.B"),
            Map.entry(new URL("inner", "", -1, "lost/classes/", inner), "[InitCallUnreadableJar]"),
            Map.entry(
                new URL("jar:" + outer.pack().toUri() + "!/inside/"),
                "[InitCallNotInTable] lost.B"));

    for (Map.Entry<URL, String> each : expected) {
      URL[] urls = {good.toUri().toURL(), each.getKey()};
      try (URLClassLoader loader = new URLClassLoader(urls, LENDER)) {
        assertThat(Kernel.builder().classLoader(loader).build().check())
            .filteredOn(Problem::isError)
            .map(Problem::message)
            .singleElement()
            .asString()
            .startsWith(each.getValue());
      }
    }
  }

  @Test
  void theJarsOfALoaderThatTellsNothingAreFoundByTheirManifests() throws IOException {
    Path lost = source("p", "p", "@InitCall class B { void init() {} }").withoutProcessor().jar();
    try (URLClassLoader hidden = Project.loaderOf(null, List.of(lost))) {
      ClassLoader secretive =
          new ClassLoader(LENDER) {
            @Override
            protected Enumeration<URL> findResources(String name) throws IOException {
              return hidden.findResources(name);
            }

            @Override
            protected URL findResource(String name) {
              return hidden.findResource(name);
            }
          };

      assertThat(Kernel.builder().classLoader(secretive).build().check())
          .anyMatch(each -> each.message().startsWith("[InitCallNotInTable] p.B"));
    }
  }

  @Test
  void aJarBuiltWithoutTheProcessorIsNamedWithItsClassAndTheFix() {
    Path good = jar("good", "@InitCall class A { void init() {} }");
    Path bad =
        source(
                "bad",
                "bad",
                "@InitCall class B { void init() {} } class C { @ExportSymbol(\"c\") static final String C = \"\"; }")
            .withoutProcessor()
            .jar();

    assertThat(over(good, bad).build().check())
        .allMatch(Problem::isError)
        .map(Problem::message)
        .satisfiesExactly(
            first -> assertThat(first).contains("bad.B", "bad.jar", "processor path"),
            second -> assertThat(second).contains("bad.C.C"));
    assertThat(over(good, bad).scan("bad").build().check()).isEmpty();
    assertThat(over(good, bad).exclude("bad").build().check()).isEmpty();
  }

  @Test
  void entriesThatNoLongerAgreeWithTheirClassesAreStale() throws IOException {
    Project project =
        source(
            "p",
            "p",
            """
            @InitCall class Gone { void init() {} }
            @InitCall class Moved { void init() {} }
            @InitCall class Plain { void init() {} }
            @InitCall class Same { void init() {} @InitCall static class Nested { void init() {} } }""");
    project.compile().succeeded();
    Files.delete(project.classes().resolve("p/Gone.class"));
    source(
            "p",
            "p",
            "@InitCall(level = 2) class Moved { void init() {} } class Plain { void init() {} }")
        .withoutProcessor()
        .compile()
        .succeeded();

    assertThat(over(project.classes()).build().check())
        .allMatch(Problem::isError)
        .map(Problem::message)
        .satisfiesExactly(
            first -> assertThat(first).contains("p.Gone", "stale", "is gone"),
            second -> assertThat(second).contains("p.Moved", "stale", "have changed"),
            third -> assertThat(third).contains("p.Plain", "stale", "no longer"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
"""
@InitCall static void f(@Symbol("a") String x, @Symbol("b") String y) {} | @InitCall static void f(@Symbol("b") String x, @Symbol("a") String y) {} | its parameters
@InitCall static void f(@Symbol("a") String x) {} | @InitCall static void f(@Symbol("a") Object x) {} | its parameters
@InitCall static void f(Kernel k) {} | @InitCall static void f(Kernel k, Kernel again) {} | its parameters
@InitCall(after = "p.X", needs = A.class) static void f() {} @InitCall static void g() {} | @InitCall(after = {"p.X", "p.A"}) static void f() {} @InitCall static void g() {} | its annotations
@InitCall static void f() {} @InitCall static void g() {} | @InitCall static void g() {} @InitCall static void f() {} | its place
@Section("s") static class B implements Cloneable {} | @Section("s") static class B {} | its type
@Section("s") @interface M { String help(); } @M(help = "a") static class B {} | @Section("s") @interface M { String help(); } @M(help = "b") static class B {} | its annotations
          @InitCall(priority = 1) static void f() {} | @InitCall(priority = 2) static void f() {} | its annotations
          @InitCall static class B implements AutoCloseable { public void close() {} } | @InitCall static class B implements AutoCloseable { void init() {} public void close() {} } | its annotations
          @Section("s") static final Object F = ""; | @Section("s") static final String F = ""; | its type
interface I { void m(int x); } @ExportSymbol("i") static final I F = null; | interface I { void m(long x); } @ExportSymbol("i") static final I F = null; | its type
""")
  void whateverARowSaysIsCompared(String before, String after, String reason) {
    Project project = source("p", "p", "class A { " + before + " }");
    project.compile().succeeded();
    source("p", "p", "class A { " + after + " }").withoutProcessor().compile().succeeded();

    assertThat(
            over(project.classes())
                .provide("a", String.class, "")
                .provide("b", String.class, "")
                .build()
                .check())
        .filteredOn(Problem::isError)
        .isNotEmpty()
        .allSatisfy(
            problem ->
                assertThat(problem.message()).contains("[InitCallStaleEntry]", "p.A.", reason));
  }

  @Test
  void aClassWithAnIndexedAnnotationThatIsInNoTableIsNamed() {
    Path indexed =
        project("indexed")
            .options("-Ainitcall.index=p.Entity")
            .add("p.Entity", "public @interface Entity {}")
            .add("p.A", "@Entity class A {}")
            .jar();
    Path forgotten = jar("q", "@p.Entity class B {}", indexed);

    assertThat(over(indexed, forgotten).build().check())
        .singleElement()
        .asString()
        .contains("[InitCallNotInTable] q.B", "-Ainitcall.index");
  }

  @Test
  void aProviderWhoseServicesFileWasOverwrittenIsNamed() throws IOException {
    Project project =
        project("p")
            .add(
                "p.A",
                "@Section(type = Cloneable.class, service = true) public class A implements Cloneable {}");
    project.compile().succeeded();
    assertThat(over(project.classes()).build().check()).isEmpty();

    Files.writeString(project.classes().resolve("META-INF/services/java.lang.Cloneable"), "# p.A");

    assertThat(over(project.classes()).build().check())
        .singleElement()
        .asString()
        .contains("[InitCallServiceNotListed] p.A");
  }

  @Test
  void anAnonymousSubclassThatAnInheritedMacroMissesIsWarnedAbout() {
    Path jar =
        jar(
            "p",
"""
@java.lang.annotation.Inherited @Section("s") @interface Part {}
@Part abstract class Base {}
class Holder { Base part = new Base() {}; }""");

    assertThat(over(jar).build().check())
        .singleElement()
        .asString()
        .startsWith("warning")
        .contains("[InitCallLocalSubclass] p.Holder.1");
    assertThat(over(jar).exclude("p.Holder").build().check()).isEmpty();
  }

  @Test
  void aLibraryThatHasGrownMakesNoTableStale() {
    Path old =
        project("old")
            .add("lib.Codec", "public interface Codec { void read(); }")
            .add(
                "lib.Base",
                "class Hidden {} public class Base extends Hidden implements Codec { public void read() {} }")
            .add("lib.Setup", "@InitCall public class Setup { public void init() {} }")
            .jar();
    Path grown =
        project("grown")
            .add(
                "lib.Codec",
                "public interface Codec extends Cloneable { void read(); default void read(int n) {} }")
            .add("lib.Base", "public class Base implements Codec { public void read() {} }")
            .add("lib.Setup", "public class Setup {}")
            .jar();
    Path plugin =
        jar(
            "p",
"""
@Section("s") @ExportSymbol("codec") class A extends lib.Base {}
class B { @InitCall(needs = lib.Setup.class) static void use(@Symbol("codec") lib.Codec codec) {} }""",
            old);

    assertThat(over(plugin, grown).build().check()).noneMatch(Problem::isError);
  }

  @Test
  void aConditionWhoseMacroIsAbsentAtRunTimeIsNotCalledStale() {
    Path macros =
        project("macros").add("m.Usb", "@IfConfig(\"!CONFIG_X\") public @interface Usb {}").jar();
    Path plugin =
        jar("p", "@m.Usb class A { @InitCall static class B { void init() {} } }", macros);

    assertThat(over(plugin).build().check()).isEmpty();
  }

  @Test
  void anEntryWhoseMacroIsAbsentAtRunTimeIsNotCalledStale() {
    Path macros =
        project("macros").add("m.Early", "@InitCall(level = 1) public @interface Early {}").jar();
    Path plugin = jar("p", "@m.Early class A { void init() {} }", macros);

    assertThat(over(plugin).build().check()).isEmpty();
  }

  @Test
  void linkProblemsAreErrorsAndNamesThatMatchNothingAreWarnings() {
    Path jar =
        jar(
            "p",
            """
            class A {
              @InitCall(after = "p.Typo") @IfConfig("!CONFIG_USB") static void one() {}
              @InitCall static void two(@Symbol("db") String db) {}
            }""");

    assertThat(over(jar).set("CONFIG_UBS", "y").linkOrder("q").build().check())
        .map(Problem::toString)
        .satisfiesExactlyInAnyOrder(
            first ->
                assertThat(first)
                    .startsWith("error: [InitCallUnknownSymbol] unknown symbol \"db\""),
            second -> assertThat(second).startsWith("warning").contains("p.Typo"),
            third ->
                assertThat(third)
                    .startsWith("warning: [InitCallUnmatchedName] the link order names q"),
            fourth ->
                assertThat(fourth).startsWith("warning").contains("CONFIG_UBS", "CONFIG_USB"));
  }

  @Test
  void anAbsentAnnotationOnASupertypesAnnotationDoesNotHideAStaleEntry() {
    Path meta = project("meta").add("m.Meta", "public @interface Meta {}").jar();
    Path library =
        project("library")
            .dependsOn(meta)
            .add("lib.Api", "@m.Meta public @interface Api {}")
            .add("lib.Base", "@Api public abstract class Base {}")
            .jar();
    String entry = "@InitCall(level = %d) class A extends lib.Base { void init() {} }";
    Project app = project("app").dependsOn(library, meta).add("app.A", entry.formatted(1));
    app.compile().succeeded();
    app.withoutProcessor().add("app.A", entry.formatted(2)).compile("app.A").succeeded();

    try (Kernel kernel = over(app.classes(), library).include("app").build()) {
      assertThat(kernel.check()).singleElement().asString().contains("[InitCallStaleEntry]");
    }
  }

  @Test
  void aTableThatAnUnpackedMergedJarHidesIsFound() throws IOException {
    Project first = source("first", "a", "@InitCall class A { void init() {} }");
    Project second = source("second", "b", "@InitCall class B { void init() {} }");
    first.compile().succeeded();
    second.compile().succeeded();
    Files.move(second.classes().resolve("b"), first.classes().resolve("b"));

    assertThat(over(first.classes()).build().check())
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains("b.B", "no table holds it"));
  }
}
