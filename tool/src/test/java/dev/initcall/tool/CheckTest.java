package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.Job;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest extends ToolBench {
  @Test
  void warningsPassAndErrorsFail() {
    project("good", "@InitCall(after = \"typo.Name\") class A { void init() {} }").jar();
    Result warned = tool("check", "--class-path", lib());
    project("bad", "@InitCall class B { void init() {} }").withoutProcessor().jar();
    Result failed = tool("check", "--class-path", lib());

    assertThat(warned.succeeded().out()).contains("warning:", "typo.Name");
    assertThat(failed.exitCode()).isEqualTo(1);
    assertThat(failed.out())
        .contains("error: [InitCallNotInTable] bad.B", "bad.jar", "1 error(s), 1 warning(s)");
    assertThat(tool("check", "--class-path", lib(), "--scan", "bad").exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"BOOT-INF,lib", "WEB-INF,lib", "WEB-INF,lib-provided"})
  void anExecutableJarOrWarIsCheckedWithTheJarsInsideIt(String layout, String libraries)
      throws IOException {
    Project app =
        project("app", "class Web { @InitCall static void up(@Symbol(\"nobody\") String s) {} }");
    app.compile().succeeded();
    Path root = folder.resolve("unpacked");
    Project.copy(app.classes(), root.resolve(layout + "/classes"));
    Files.move(
        project("usb", "@InitCall class Usb { void init() {} }").withoutProcessor().jar(),
        Files.createDirectories(root.resolve(layout).resolve(libraries)).resolve("usb.jar"));

    for (Path element : List.of(root, Project.pack(root, folder.resolve("app.war")))) {
      Result result = tool("check", "--class-path", element);

      assertThat(result.exitCode()).isEqualTo(1);
      assertThat(result.out())
          .contains("nobody", "[InitCallNotInTable] usb.Usb", "usb.jar", "2 error(s)");
    }
  }

  @Test
  void aBuildIsToldToAddTheProcessorOnlyWhereLostEntriesHaveNoTableBesideThem() throws Exception {
    File bare =
        project("bare", "@InitCall class A { void init() {} }").withoutProcessor().jar().toFile();
    File plain = project("plain", "class A {}").withoutProcessor().jar().toFile();
    Project mixed = project("mixed", "@InitCall class A { void init() {} }");
    mixed.compile().succeeded();
    mixed.withoutProcessor().add("mixed.B", "@InitCall class B { void init() {} }");
    mixed.compile("mixed.B").succeeded();
    Map<File, String> advice =
        Map.of(bare, "mend bare", plain, "mend plain", mixed.pack().toFile(), "mend mixed");
    ApplicationSpec spec =
        new ApplicationSpec(
            List.copyOf(advice.keySet()),
            List.of(),
            null,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            advice);

    assertThat(new Job.Check(spec).run(line -> {}).errors())
        .anyMatch(error -> error.contains("mixed.B"))
        .filteredOn(advice::containsValue)
        .containsExactly("mend bare");
  }

  @Test
  void aClassPathWithoutAnyTableDoesNotPass() {
    Result result = tool("check", "--class-path", project("plain", "class A {}").jar());

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).contains("error: [InitCallNoTable]");
  }

  @Test
  void theJarsInsideAnUnknownLauncherAreNamedAsNotChecked() throws IOException {
    Project app = project("app", "@InitCall class A { void init() {} }");
    app.compile().succeeded();
    Files.move(project("usb", "class Usb {}").jar(), app.classes().resolve("usb.jar"));
    Path all = Project.pack(app.classes(), folder.resolve("all.jar"), "--main-class", "app.A");

    assertThat(tool("check", "--class-path", all).out()).contains("[InitCallNestedJar]", "usb.jar");
  }
}
