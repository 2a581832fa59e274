package dev.initcall.acceptance;

import static dev.initcall.acceptance.ManualExamplesTest.EXAMPLES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The manual's recipes for logging, with the real libraries. */
class LoggingTest extends Workbench {
  /** Its exit call logs only after every other shutdown hook has ended, which is the worst case. */
  private static final String PROGRAM =
      """
      class Main {
        static final System.Logger LOG = System.getLogger("shop");
        static final Thread MAIN = Thread.currentThread();
        @InitCall static void start() {}
        @ExitCall static int stop() throws Exception {
          // Once the exiting thread waits, it has started all hooks.
          while (MAIN.getState() != Thread.State.WAITING) Thread.sleep(1);
          for (Thread hook : Thread.getAllStackTraces().keySet()) {
            if (hook != MAIN && !hook.isDaemon() && !hook.getName().startsWith("initcall")) hook.join();
          }
          LOG.log(System.Logger.Level.INFO, "last words");
          return Errno.EIO;
        }
        public static void main(String[] args) { Registry.runAll(); System.exit(0); }
      }
      class Soft { @InitCall static int probe() { return Errno.EIO; } }""";

  private static final String FAILED = "[InitCallFailed] initcall p.Soft.probe failed";
  private static final String STEP_FAILED = "initcall: [InitCallStepFailed]";

  @Test
  void theJdksLoggingLosesAnExitCallsLineButOurOwnGoesToStandardError() {
    Result result = Jvm.run(List.of(program().jar()), "p.Main").succeeded();

    assertThat(result.err()).contains(FAILED, STEP_FAILED).doesNotContain("last words");
  }

  @Test
  void theManualsLogManagerKeepsThatLineEvenIfItIsTheFirst() throws IOException {
    String manager = Files.readString(EXAMPLES.resolve("KeepHandlers.java"));
    Path jar = program().write("logging/KeepHandlers.java", manager).jar();

    Result result =
        Jvm.run(
            List.of(jar),
            "-Djava.util.logging.manager=logging.KeepHandlers",
            "-Dinitcall.exclude=p.Soft",
            "p.Main");

    assertThat(result.succeeded().err()).containsOnlyOnce("last words");
  }

  @Test
  void slf4jGetsOurMessagesAndTheExitCallsLine() {
    Result result = Jvm.run(programWith("slf4j-"), "p.Main").succeeded();

    assertThat(result.err())
        .contains("ERROR dev.initcall - " + FAILED, "INFO shop - last words", STEP_FAILED);
  }

  @Test
  void log4jGetsOurMessagesAndWithoutItsOwnHookTheExitCallsLine() throws IOException {
    List<Path> classPath = programWith("log4j-");
    Path recipe = EXAMPLES.resolve("log4j2.properties");
    Path withHook =
        Files.writeString(
            folder.resolve("log4j2.properties"),
            Files.readString(recipe).replace("shutdownHook = disable", ""));

    Result kept = Jvm.run(classPath, "-Dlog4j2.configurationFile=" + recipe, "p.Main");
    Result lost = Jvm.run(classPath, "-Dlog4j2.configurationFile=" + withHook, "p.Main");

    assertThat(kept.succeeded().out())
        .contains("ERROR dev.initcall " + FAILED, "INFO shop last words");
    assertThat(kept.err()).contains(STEP_FAILED);
    assertThat(lost.succeeded().out()).contains(FAILED).doesNotContain("last words");
  }

  private Project program() {
    return project("p").add("p.Main", PROGRAM);
  }

  private List<Path> programWith(String libraryPrefix) {
    List<Path> classPath = new ArrayList<>(List.of(program().jar()));
    for (Path library : Project.filesIn(Path.of("target/libraries"))) {
      if (library.getFileName().toString().startsWith(libraryPrefix)) {
        classPath.add(library);
      }
    }
    return classPath;
  }
}
