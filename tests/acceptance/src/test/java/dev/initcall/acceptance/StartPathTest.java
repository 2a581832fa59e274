package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Cold start is class loading, so what a plain boot loads is a budget. */
class StartPathTest extends Workbench {
  @Test
  void aPlainBootLoadsOnlyTheseClassesOfOursAndNothingSlowOfTheJdk() {
    Path jar =
        project("app")
            .add(
                "app.Main",
                """
                public class Main {
                  public static void main(String[] args) { Registry.runAll(); }
                  @InitCall public static class Plugin { public void init() {} }
                  @InitCall(level = 2, sync = true, critical = true) static int start() { return 0; }
                }""")
            .add("app.Unrelated", "class Unrelated {}")
            .jar();

    List<String> loaded =
        Jvm.run(List.of(jar), "-Xlog:class+load:stdout:none", "app.Main")
            .succeeded()
            .lines()
            .stream()
            .map(line -> line.split(" ", -1)[0])
            .dropWhile(name -> !name.equals("app.Main"))
            .toList();

    assertThat(loaded)
        .filteredOn(name -> name.startsWith("dev.initcall."))
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .containsExactlyInAnyOrder(
            "Registry",
            "Kernel",
            "StepOwner",
            "Preloader",
            "Setup",
            "Host",
            "Settings",
            "RunState",
            "CallScope",
            "Watchdog",
            "ExitHook",
            "Lifecycle$Phase",
            "Lifecycle",
            "Linker",
            "Discovery",
            "EntryTable",
            "EntryTable$1",
            "TableList",
            "SearchPath",
            "Row",
            "Table",
            "LinkMap",
            "Image",
            "Sections",
            "Entry",
            "Boot",
            "CallResult",
            "BootReport");
    assertThat(loaded)
        .contains("app.Main$Plugin")
        .doesNotContain("app.Unrelated")
        .noneMatch(
            name ->
                name.matches(
                    ".*(classgraph|\\$\\$Lambda|StringConcatFactory|regex|stream|logg|Formatter).*"));
  }
}
