package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code java Script.java} runs no processor, so a script's own entries get a warning. */
class SourceLaunchTest extends Workbench {
  @ParameterizedTest
  @CsvSource({
    "import dev.initcall.annotations.*;,InitCall",
    "'',dev.initcall.annotations.ExitCall"
  })
  void aScriptThatNamesOurAnnotationsIsWarnedAbout(String imports, String annotation) {
    Result result = launch(imports, "@" + annotation + " static void own() {}");

    assertThat(result.err()).contains("[InitCallSourceLaunch]", "Script.java");
  }

  @Test
  void aScriptThatOnlyStartsPluginsIsQuiet() {
    assertThat(launch("", "@Deprecated String name;").err()).isEmpty();
  }

  private Result launch(String imports, String members) {
    Path usb =
        jar("usb", "class Usb { @InitCall static void start() { System.out.println(\"usb\"); } }");
    Project script =
        project("script")
            .write(
                "Script.java",
                """
                %s public class Script { %s
                  public static void main(String[] args) { dev.initcall.Registry.runAll(); } }"""
                    .formatted(imports, members));
    Result result = Jvm.run(List.of(usb), script.sources().resolve("Script.java").toString());
    assertThat(result.succeeded().lines()).containsExactly("usb");
    return result;
  }
}
