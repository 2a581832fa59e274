package dev.initcall.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.InitResult;
import dev.initcall.Kernel;
import dev.initcall.Outcome;
import dev.initcall.testkit.Compiler;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BuildConfigTest {
  private static final String CONDITIONS =
      """
      class A {
        @InitCall @IfConfig("CONFIG_ON") static void on() {}
        @InitCall @IfConfig("CONFIG_MODULE") static void module() {}
        @InitCall @IfConfig(value = "CONFIG_OFF", byDefault = true) static void off() {}
        @InitCall @IfConfig("!CONFIG_OFF") static void notOff() {}
        @InitCall @IfConfig("CONFIG_UNSET") static void unset() {}
        @InitCall @IfConfig(value = "CONFIG_UNSET", byDefault = true) static void byDefault() {}
        @InitCall @IfConfig({"CONFIG_ON", "!CONFIG_MODULE"}) static void both() {}
        @InitCall @IfConfig("CONFIG_ON") @IfConfig("CONFIG_OFF") static void repeated() {}
      }""";
  private static final String CONFIG = "CONFIG_ON=y\nCONFIG_MODULE=m\n# CONFIG_OFF is not set\n";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aFileMeansTheSameAtBuildTimeAndAtStart(Compiler compiler) throws IOException {
    Project early = configured(CONFIG).compiler(compiler).add("p.A", CONDITIONS);
    Project late = new Project(folder.resolve("late")).compiler(compiler).add("p.A", CONDITIONS);

    assertThat(started(early, Kernel.builder()))
        .containsExactly("p.A.on", "p.A.module", "p.A.notOff", "p.A.byDefault")
        .isEqualTo(started(late, Kernel.builder().config(folder.resolve(".config"))));
  }

  @Test
  void startDecidesWhatTheBuildLeftOpenButCannotBringBackWhatItLeftOut() throws IOException {
    Project project = configured(CONFIG).add("p.A", CONDITIONS);
    Kernel.Builder start =
        Kernel.builder().set("CONFIG_ON", "n").set("CONFIG_OFF", "y").set("CONFIG_UNSET", "y");

    assertThat(started(project, start)).containsExactly("p.A.module", "p.A.unset", "p.A.byDefault");
    assertThat(Files.readString(Project.filesIn(project.generated()).get(0)))
        .contains("A.on()", "A.unset()")
        .doesNotContain("A.off()", "A.both()");
  }

  @Test
  void conditionsComeFromThePackageTheOuterClassAndMacros() throws IOException {
    Project project =
        configured(CONFIG)
            .write(
                "q/package-info.java",
                "@dev.initcall.annotations.IfConfig(\"CONFIG_OFF\") package q;")
            .add("q.InPackage", "class InPackage { @InitCall static void start() {} }")
            .add("q.sub.Below", "class Below { @InitCall static void start() {} }")
            .add(
                "p.Outer",
                "@IfConfig(\"CONFIG_OFF\") class Outer { static class In { @InitCall static void start() {} } }")
            .add(
                "p.Macro",
                "class Macro { @IfConfig(\"CONFIG_OFF\") @interface Off {} @Off @InitCall static void start() {} }");

    assertThat(started(project, Kernel.builder())).containsExactly("q.sub.Below.start");
  }

  @Test
  void anEntryThatIsLeftOutIsStillChecked() throws IOException {
    Project project =
        configured(CONFIG)
            .add("p.A", "class A { @InitCall @IfConfig(\"CONFIG_OFF\") void start() {} }");

    assertThat(project.compile().err()).contains("[InitCallNotStatic]");
  }

  @Test
  void aConditionOnANumberNamesIt() throws IOException {
    Project project = configured("CONFIG_ON=250").add("p.A", CONDITIONS);

    assertThat(project.compile().err())
        .contains("[InitCallConfigValue]", "CONFIG_ON another value")
        .doesNotContain("=250", " 250");
  }

  @Test
  void aMalformedOrMissingFileIsAnError() throws IOException {
    Project project = configured("CONFIG_ON=y\nCONFIG_OFF\n").add("p.A", CONDITIONS);
    assertThat(project.compile().err()).contains("[InitCallConfigFile]", ".config:2: no '='");

    Files.delete(folder.resolve(".config"));
    assertThat(project.compile().err()).contains("[InitCallConfigFile]", "no such file");
  }

  private Project configured(String config) throws IOException {
    Path file = Files.writeString(folder.resolve(".config"), config);
    return new Project(folder.resolve("early")).options("-Ainitcall.config=" + file);
  }

  private static List<String> started(Project project, Kernel.Builder builder) throws IOException {
    project.compile().succeeded();
    try (URLClassLoader loader = Project.loaderOf(project.classes());
        Kernel kernel = builder.classLoader(loader).strict().build()) {
      return kernel.boot().results().stream()
          .filter(result -> result.outcome() == Outcome.OK)
          .map(InitResult::name)
          .toList();
    }
  }
}
