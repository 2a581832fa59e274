package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One Maven build packages three plugin jars and an application in every way. */
class MavenPackagingTest {
  @TempDir static Path project;

  @BeforeAll
  static void build() throws IOException {
    BuildTool.MAVEN.run(Release.checkOut("packaging", project), "package").succeeded();
  }

  @Test
  void thinJarsAreTheReference() {
    assertThat(Jvm.run(thinJars(), "app.Main").succeeded().lines()).isEqualTo(Packaged.OUTPUT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assembly",
        "shade-plain",
        "shade-plugins",
        "shade-runtime",
        "shade-both",
        "shade-both-merged",
        "shade-minimized",
        "shade-minimized-both"
      })
  void aMergedJarRunsTheSameEntriesInTheSameOrder(String jar) {
    Packaged.assertRunsAlone(project.resolve("app/target/" + jar + ".jar"));
  }

  @Test
  void aLinkOrderFileOutlivesRelocation() throws IOException {
    Path order = Files.writeString(project.resolve("order.txt"), "plug.two\n");
    Result result =
        Jvm.java(
            List.of(
                "-Dinitcall.order=" + order,
                "-cp",
                project.resolve("app/target/shade-both.jar").toString(),
                "app.Main"));

    assertThat(result.succeeded().lines()).contains("first in order: the driver of two");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void springBootRunsItsClassesAndItsLibrariesAndPassesTheCheck() {
    Result result =
        Jvm.java(List.of("-jar", project.resolve("boot/target/boot.jar").toString(), "check"))
            .succeeded();

    List<String> expected = new ArrayList<>(Packaged.OUTPUT);
    expected.add(expected.indexOf("app") + 1, "boot's own");
    assertThat(result.lines()).isEqualTo(expected);
    assertThat(result.err()).isEqualTo("[]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lombok-first", "lombok-last"})
  void whatLombokAddsIsSeen(String module) throws IOException {
    assertThat(Packaged.boot(jarOf(module)))
        .containsExactly("6 lom.Service OK", "6 lom.Utility.start OK");
  }

  @Test
  void testsRunBothTheirsAndMainsAndTheJarHoldsOnlyMains() throws IOException {
    assertThat(project.resolve("tested/target/surefire-reports/same.BothTest.txt"))
        .content()
        .contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
    assertThat(Packaged.boot(jarOf("tested"))).containsExactly("6 same.Product OK");
  }

  @Test
  @Tag(BuildTool.EXTRA_TOOLS)
  void proGuardNeedsOnlyTheShippedRulesAndDropsWhatIsConfiguredOut() throws IOException {
    Path shrunk =
        shrink(
            "core",
            Product.plainRuntime(),
            "-keep class app.Main { public static void main(java.lang.String[]); }",
            "-printmapping",
            project.resolve("mapping.txt").toString());

    Packaged.assertRunsAlone(shrunk);
    assertThat(Packaged.entriesOf(shrunk))
        .doesNotContain("plug/three/Third.class", "dev/initcall/Kernel.class");
    assertThat(project.resolve("mapping.txt"))
        .content()
        .contains("plug.three.Third ->")
        .doesNotContain("Legacy");
  }

  @ParameterizedTest
  @CsvSource({
    "plain, addon",
    "minimized, addon",
    "relocated, addon-relocated",
    "relocated-minimized, addon-relocated",
    "relocated-minimized-merged, addon-relocated"
  })
  void theScanTheCheckAndModulesWorkInAMergedJar(String host, String addon) {
    assertExtensionsWork(project.resolve("extended/target/" + host + ".jar"), addon);
  }

  @Test
  @Tag(BuildTool.EXTRA_TOOLS)
  void theScanTheCheckAndModulesWorkAfterProGuardIfItKeepsTheirClasses() throws IOException {
    Path shrunk =
        shrink(
            "extensions",
            Stream.concat(Stream.of(jarOf("extended")), Product.runtime().stream()).toList(),
            "-keep class extended.**, app.**, plug.** { *; }",
            "-keepattributes *Annotation*, Signature, Exceptions, InnerClasses, EnclosingMethod");

    assertExtensionsWork(shrunk, "addon");
  }

  private static void assertExtensionsWork(Path host, String addon) {
    Path module = project.resolve("addon/target/" + addon + ".jar");
    Result result = Jvm.java(List.of("-cp", host.toString(), "extended.Main", module.toString()));

    assertThat(result.succeeded().lines())
        .containsSubsequence("app", "addon started with the scanned tape", "addon closed")
        .filteredOn(line -> line.startsWith("found "))
        .singleElement()
        .asString()
        .contains("extended.Main");
    assertThat(result.err()).isEmpty();
  }

  /** Runs ProGuard with the shipped rules over the application and some more jars. */
  private static Path shrink(String name, List<Path> more, String... options) throws IOException {
    Path rules = project.resolve(name + ".pro");
    try (ZipFile annotations = new ZipFile(Product.annotations().toFile())) {
      Files.copy(
          annotations.getInputStream(annotations.getEntry("META-INF/proguard/initcall.pro")),
          rules);
    }
    Path shrunk = project.resolve(name + "-shrunk.jar");
    List<Path> input = Stream.concat(thinJars().stream(), more.stream()).toList();
    List<String> arguments =
        new ArrayList<>(List.of("-cp", System.getProperty("java.class.path"), "proguard.ProGuard"));
    arguments.addAll(List.of("@" + rules, "-injars", Product.searchPath(input)));
    arguments.addAll(List.of("-outjars", shrunk.toString()));
    for (String module : List.of("java.base", "java.logging", "java.xml")) {
      arguments.addAll(List.of("-libraryjars", jdkModule(module)));
    }
    arguments.addAll(List.of(options));
    Jvm.java(arguments).succeeded();
    return shrunk;
  }

  private static String jdkModule(String name) {
    return "<java.home>/jmods/" + name + ".jmod(!**.jar;!module-info.class)";
  }

  private static List<Path> thinJars() {
    return Stream.of("app", "three", "one", "two").map(MavenPackagingTest::jarOf).toList();
  }

  private static Path jarOf(String module) {
    return project.resolve(module + "/target/" + module + ".jar");
  }
}
