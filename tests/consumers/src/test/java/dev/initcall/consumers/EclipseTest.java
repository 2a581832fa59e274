package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.Kernel;
import dev.initcall.LinkException;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** After each edit, Eclipse's output folder must be the program that javac builds from clean. */
@Tag(BuildTool.EXTRA_TOOLS)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EclipseTest {
  private static final String DRIVER =
      "@java.lang.annotation.Inherited @InitCall(level = %d) public @interface Driver {}";

  /** Each takes the class's name and a level. */
  private static final List<String> SHAPES =
      List.of(
          "class %s { @InitCall(level = %d) static void start() {} }",
          "class %s { @InitCall(level = %d) static int begin() { return 0; } }",
          "@InitCall(level = %2$d) public class %1$s { public void init() {} }",
          "class %s { @InitCall(level = %d) static class In { void init() {} } }",
          "class %1$s {} class %1$sToo { @InitCall(level = %2$d) static void start() {} }",
          "class %s { @Section(value = \"jobs\", type = Runnable.class, priority = %d) static void z() {}"
              + " @Section(value = \"jobs\", type = Runnable.class) static void a() {} }",
          "class %s { @api.Driver static void probe() { int unused = %d; } }",
          "class %s implements api.Port { int unused = %d; }",
          "class %s { int unused = %d; }");

  private static Eclipse eclipse;
  @TempDir Path folder;
  private Project project;

  @BeforeAll
  static void start(@TempDir Path shared) throws IOException {
    eclipse = new Eclipse(shared);
  }

  @AfterAll
  static void stop() {
    eclipse.close();
  }

  @BeforeEach
  void createProject(TestInfo test) throws IOException {
    project =
        eclipse
            .newProject(test.getTestMethod().orElseThrow().getName())
            // Eclipse's Maven support writes a manifest, and then a stale marker would count.
            .write(JarFile.MANIFEST_NAME, "Manifest-Version: 1.0\n")
            .add("api.Driver", DRIVER.formatted(3))
            .add("api.Port", "@Driver public interface Port { default void init() {} }")
            .add(
                "api.Base",
                "@Section(value = \"jobs\", type = Runnable.class) @InitCall(level = 0) class Base implements Runnable { public void run() {} }");
  }

  @Test
  void anySequenceOfEditsEndsAsACleanBuild() throws IOException {
    Random random = new Random(1);
    for (int step = 0; step < 60; step++) {
      for (int files = 1 + random.nextInt(2); files > 0; files--) {
        String name = "C" + random.nextInt(5);
        String home = name.compareTo("C3") < 0 ? "p" : "q";
        if (random.nextInt(5) == 0) {
          Files.deleteIfExists(project.sources().resolve(home + "/" + name + ".java"));
        } else {
          String shape = SHAPES.get(random.nextInt(SHAPES.size()));
          project.add(home + "." + name, shape.formatted(name, 1 + random.nextInt(2)));
        }
      }
      assertBuildsAsClean();
    }
  }

  @Test
  void anEditOfAMacroOrOfAnInterfaceReachesTheirUsers() throws IOException {
    project.add("api.Port", "public interface Port { default void init() {} }");
    project.add("api.Fast", "public interface Fast extends Port {}");
    project.add("p.A", "class A { @api.Driver static void probe() {} }");
    project.add("p.B", "class B implements api.Fast {}");
    assertBuildsAsClean();
    for (String driver :
        List.of(DRIVER.formatted(5), "public @interface Driver {}", DRIVER.formatted(3))) {
      project.add("api.Driver", driver);
      assertBuildsAsClean();
    }
    project.add("api.Port", "@Driver public interface Port { default void init() {} }");
    assertBuildsAsClean();
    project.add("p.A", "class A { @api.Driver static void renamed() {} }");
    assertBuildsAsClean();

    assertThat(entries(project.classes())).contains("3 p.A.renamed", "3 p.B");
  }

  @Test
  void aChangeThatEclipseDoesNotFollowStopsTheStartUntilTheProjectIsCleaned() throws IOException {
    project.add("p.B", "class B implements api.Port {}");
    assertBuildsAsClean();

    project.add("api.Driver", DRIVER.formatted(5));
    assertThat(eclipse.build(project)).isEmpty();
    assertThatThrownBy(() -> entries(project.classes())).isInstanceOf(LinkException.class);

    assertThat(eclipse.clean(project)).isEmpty();
    assertThat(entries(project.classes())).contains("5 p.B");
  }

  @Test
  void aMisuseIsAMarkerOnItsLineThatGoesWithItsCauseAndCostsNoOtherEntry() throws IOException {
    project.add("p.A", "class A {\n@InitCall private static void start() {} }");
    project.add("p.B", "class B { @InitCall static void start() {} }");
    assertThat(eclipse.build(project))
        .singleElement()
        .asString()
        .startsWith("A.java:2: [InitCallPrivate]");
    project.add("p.C", "class C { @InitCall static void start() { oops(); } }");
    assertThat(eclipse.build(project)).hasSize(2).noneMatch(error -> error.contains("InitTable"));

    project.add("p.A", "class A {\n\n@InitCall(after = \"p.A.start\") static void start() {} }");
    project.add("p.C", "class C { @InitCall static void start() {} }");
    assertThat(eclipse.build(project))
        .singleElement()
        .asString()
        .startsWith("A.java:3: [InitCallCycle]");

    project.add("p.A", "class A { @InitCall static void start() {} }");
    assertBuildsAsClean();
  }

  @Test
  void aMisuseGoesWhenAnotherFileMendsIt() throws IOException {
    project.add("p.A", "class A { @InitCall(needs = B.class) static void start() {} }");
    assertThat(eclipse.build(project)).isNotEmpty();
    project.add("p.B", "class B { static void start() {} }");
    assertThat(eclipse.build(project))
        .singleElement()
        .asString()
        .startsWith("A.java:1: [InitCallNeedsNothing]");

    project.add("p.B", "class B { @InitCall static void start() {} }");
    assertBuildsAsClean();
  }

  @Test
  void aServicesFileKeepsTheProvidersThatWereNotRecompiled() throws IOException {
    String provider =
        "@Section(type = Runnable.class, service = true) public class %s implements Runnable { public void run() {} }";
    project.add("p.A", provider.formatted("A"));
    project.add("p.B", provider.formatted("B"));
    assertBuildsAsClean();
    project.add("p.A", "class A {}");
    project.add("p.C", provider.formatted("C"));
    assertBuildsAsClean();

    assertThat(
            Files.readAllLines(project.classes().resolve("META-INF/services/java.lang.Runnable")))
        .filteredOn(line -> !line.startsWith("#"))
        .containsExactly("p.B", "p.C");
  }

  @Test
  void everyKindOfEntrySurvivesTheEditOfAnotherClass() throws IOException {
    Path frozen = Release.ROOT.resolve("tests/acceptance/src/test/resources/formats/3");
    Project.copy(frozen.resolve("frozen"), project.sources().resolve("frozen"));
    Project.copy(frozen.resolve("kotlin"), project.sources().resolve("kotlin"));
    project.add(
        "dev.initcall.acceptance.Events",
        "public class Events { public static void say(Object event) {} }");
    assertBuildsAsClean();

    project.add("p.A", "class A { @InitCall static void start() {} }");
    assertBuildsAsClean();
  }

  @Test
  void anIndexListsTheClassesOfAllSaves() throws IOException {
    setOption("initcall.index=java.lang.FunctionalInterface");
    for (String name : List.of("A", "B", "A")) {
      project.add("p." + name, "@FunctionalInterface interface " + name + " { void run(); }");
      assertThat(eclipse.build(project)).isEmpty();
    }

    try (URLClassLoader loader = Project.loaderOf(project.classes());
        Kernel kernel = Kernel.builder().classLoader(loader).build()) {
      assertThat(kernel.section("java.lang.FunctionalInterface", Object.class).entries())
          .map(each -> each.name())
          .containsExactly("p.A", "p.B");
    }
  }

  @Test
  void aNamedModuleGetsItsTables() throws IOException {
    Path classPath = project.sources().resolveSibling(".classpath");
    String onModulePath =
        "><attributes><attribute name=\"module\" value=\"true\"/></attributes></classpathentry>";
    Files.writeString(
        classPath, Files.readString(classPath).replace(".jar\"/>", ".jar\"" + onModulePath));
    project.write("module-info.java", "module shop { requires dev.initcall.core; }");
    assertThat(eclipse.build(project)).isEmpty();
    project.add("p.A", "class A { @InitCall static void start() {} }");
    assertThat(eclipse.build(project)).isEmpty();

    assertThat(entries(project.classes())).containsExactly("0 api.Base", "6 p.A.start", "api.Base");
  }

  @Test
  void aBadOptionIsAMarker() throws IOException {
    setOption("initcall.index=a.Missing");

    assertThat(eclipse.build(project))
        .isNotEmpty()
        .allMatch(error -> error.contains("[InitCallIndex]"));
  }

  @Test
  void javacCanGoOnFromEclipsesFolder() throws IOException {
    project.add("p.A", "class A { @InitCall static void start() {} }");
    project.add("p.B", "class B { @InitCall static void start() {} }");
    assertBuildsAsClean();
    Files.delete(project.sources().resolve("p/B.java"));
    assertBuildsAsClean();

    project.compile("api.Base").succeeded();

    assertThat(entries(project.classes())).containsExactly("0 api.Base", "6 p.A.start", "api.Base");
  }

  private void setOption(String option) throws IOException {
    Files.writeString(
        project.sources().resolveSibling(".settings/org.eclipse.jdt.apt.core.prefs"),
        "org.eclipse.jdt.apt.processorOptions/" + option + "\n",
        StandardOpenOption.APPEND);
  }

  private void assertBuildsAsClean() throws IOException {
    assertThat(eclipse.build(project)).isEmpty();
    Project clean = new Project(Files.createTempDirectory(folder, "clean"));
    Project.copy(project.sources(), clean.sources());
    Files.delete(clean.sources().resolve(JarFile.MANIFEST_NAME));
    clean.compile().succeeded();

    assertThat(entries(project.classes())).isEqualTo(entries(clean.classes()));
  }

  private static List<String> entries(Path classes) throws IOException {
    try (URLClassLoader loader = Project.loaderOf(classes);
        Kernel kernel = Kernel.builder().classLoader(loader).strict().build()) {
      return Stream.concat(
              kernel.boot().results().stream().map(each -> each.levelName() + " " + each.name()),
              kernel.section("jobs", Runnable.class).entries().stream().map(each -> each.name()))
          .toList();
    }
  }
}
