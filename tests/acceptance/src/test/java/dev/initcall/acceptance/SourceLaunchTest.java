package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code java Script.java} runs no processor, so a script's own entries get a warning. */
class SourceLaunchTest extends Workbench {
  @ParameterizedTest
  @ValueSource(strings = {"InitCall", "dev.initcall.annotations.ExitCall", "usb.Api.Early"})
  void anEntryOfTheScriptIsWarnedAbout(String annotation) {
    Result result = launch(project("script"), "@" + annotation + " static void own() {}");

    assertThat(result.err()).contains("[InitCallSourceLaunch]", "Script.java uses @" + annotation);
  }

  @Test
  void aScriptWithoutEntriesStartsQuietly() {
    Result result =
        launch(
            project("script"),
            "/* @InitCall */ @Deprecated String s = '\"' + \"@InitCall\"; // @InitCall\n");

    assertThat(result.err()).isEmpty();
  }

  @Test
  @EnabledForJreRange(minVersion = 22, disabledReason = "an earlier java launches one file only")
  void anEntryInAFileThatTheScriptUsesIsWarnedAbout() {
    Project script =
        project("script")
            .add("app.parts.Part", "public class Part { @InitCall static void own() {} }");

    assertThat(launch(script, "app.parts.Part part;").err()).contains("Part.java uses @InitCall");
  }

  private Result launch(Project script, String members) {
    Path usb =
        project("usb")
            .add(
                "usb.Api",
                """
                public class Api {
                  @InitCall(level = 1) public @interface Early {}
                  @InitCall static void start() { System.out.println("usb"); }
                }""")
            .jar();
    script.add(
        "app.Script",
        "public class Script { %s public static void main(String[] args) { Registry.runAll(); } }"
            .formatted(members));
    Result result = Jvm.run(List.of(usb), script.sources().resolve("app/Script.java").toString());
    assertThat(result.succeeded().lines()).containsExactly("usb");
    return result;
  }
}
