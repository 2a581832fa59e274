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
    Path rules = project.resolve("shipped.pro");
    try (ZipFile annotations = new ZipFile(Product.annotations().toFile())) {
      Files.copy(
          annotations.getInputStream(annotations.getEntry("META-INF/proguard/initcall.pro")),
          rules);
    }
    Path shrunk = project.resolve("shrunk.jar");
    List<Path> input = Stream.concat(thinJars().stream(), Product.runtime().stream()).toList();
    Jvm.java(
            List.of(
                "-cp",
                System.getProperty("java.class.path"),
                "proguard.ProGuard",
                "@" + rules,
                "-injars",
                Product.searchPath(input),
                "-outjars",
                shrunk.toString(),
                "-libraryjars",
                jdkModule("java.base"),
                "-libraryjars",
                jdkModule("java.logging"),
                "-libraryjars",
                jdkModule("java.xml"),
                "-keep class app.Main { public static void main(java.lang.String[]); }",
                "-printmapping",
                project.resolve("mapping.txt").toString()))
        .succeeded();

    Packaged.assertRunsAlone(shrunk);
    assertThat(Packaged.entriesOf(shrunk))
        .doesNotContain("plug/three/Third.class", "dev/initcall/Kernel.class");
    assertThat(project.resolve("mapping.txt"))
        .content()
        .contains("plug.three.Third ->")
        .doesNotContain("Legacy");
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
