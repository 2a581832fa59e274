package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.link.Extension;
import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Core starts alone, and names an optional artifact that is absent or of another version. */
class OptionalArtifactsTest extends Workbench {
  private Path app;

  @BeforeEach
  void compileAnApplicationThatUsesEachArtifact() {
    app =
        jar(
            "p",
            """
            class Main {
              @InitCall static void start() { System.out.println("started"); }
              public static void main(String[] args) {
                Registry.runAll();
                attempt(() -> Registry.kernel().check());
                attempt(() -> Kernel.builder().scan("p").build().boot());
                attempt(() -> Registry.kernel().modules().load(java.nio.file.Path.of("a.jar")));
              }
              static void attempt(Runnable feature) {
                try { feature.run(); } catch (LinkException e) { System.out.println(e.getMessage()); }
              }
            }""");
  }

  @Test
  void coreAloneBootsAndNamesTheDependencyThatAFeatureLacks() {
    List<Path> classPath = new ArrayList<>(Product.plainRuntime());
    classPath.add(app);
    String missing = "[InitCallMissingArtifact]";

    assertThat(
            Jvm.java(List.of("-cp", Product.searchPath(classPath), "p.Main")).succeeded().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("started"),
            line -> assertThat(line).contains(missing, "check", "dev.initcall:initcall-scan:"),
            line -> assertThat(line).contains(missing, "scan", "dev.initcall:initcall-scan:"),
            line -> assertThat(line).contains(missing, "dev.initcall:initcall-modules:"));
  }

  @Test
  void anArtifactOfAnotherVersionIsNamed() throws IOException {
    String other = Extension.RELEASE.replaceAll("\\d", "9");
    Path patch = folder.resolve("patch");
    for (String name : List.of("check/ScanArtifact", "module/ModulesArtifact")) {
      String path = "dev/initcall/internal/" + name + ".class";
      try (var in = getClass().getClassLoader().getResourceAsStream(path)) {
        String bytes = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        Files.createDirectories(patch.resolve(path).getParent());
        Files.writeString(
            patch.resolve(path),
            bytes.replace(Extension.RELEASE, other),
            StandardCharsets.ISO_8859_1);
      }
    }
    String tag = "[InitCallArtifactVersion]";

    assertThat(Jvm.run(List.of(app, patch), "p.Main").succeeded().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("started"),
            line -> assertThat(line).contains(tag, "initcall-scan is " + other),
            line -> assertThat(line).contains(tag, "initcall-scan is " + other),
            line -> assertThat(line).contains(tag, "initcall-modules is " + other));
  }

  @Test
  void theReleaseInTheCodeIsTheVersionOfTheJars() {
    assertThat(List.of(Product.core(), Product.scan(), Product.modules()))
        .allSatisfy(jar -> assertThat(jar.toString()).endsWith("-" + Extension.RELEASE + ".jar"));
  }

  @Test
  void anApplicationsOwnClassGraphDoesNoHarm() throws IOException {
    Project own =
        project("own")
            .add("io.github.classgraph.ClassGraph", "public class ClassGraph {}")
            .add("q.Lost", "class Lost { @InitCall static void start() {} }")
            .add(
                "q.Main",
                """
                public class Main {
                  public static void main(String[] args) {
                    // Only ClassGraph can tell what a loader of an unknown kind searches.
                    ClassLoader unknown = new ClassLoader(Main.class.getClassLoader()) {};
                    System.out.println(Kernel.builder().classLoader(unknown).build().check());
                  }
                }""")
            .withoutProcessor();

    assertThat(Jvm.run(List.of(own.jar()), "q.Main").succeeded().out())
        .contains("[InitCallNotInTable] q.Lost.start");
    try (JarFile scan = new JarFile(Product.scan().toFile())) {
      assertThat(scan.stream()).noneMatch(entry -> entry.getName().contains("io/github/"));
    }
  }
}
