package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the programs that the manual quotes. */
class ManualExamplesTest extends Workbench {
  static final Path EXAMPLES = Path.of("src/test/resources/manual");

  @ParameterizedTest
  @ValueSource(strings = {"Startup", "Commands", "Checks", "Notes", "Ordering", "Restart", "Usb"})
  void aProgramPrintsWhatItsPageShows(String name) throws IOException {
    Result result = Jvm.run(List.of(example(name).jar()), mainClass(name)).succeeded();

    assertThat(result.lines()).isEqualTo(outputOf(name));
    assertThat(result.err()).isEmpty();
  }

  @Test
  @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theServiceStopsItsPluginsOnSigterm() throws Exception {
    List<Path> classPath = new ArrayList<>(Product.runtime());
    classPath.add(example("Service").jar());
    Process service =
        new ProcessBuilder(
                Jvm.tool("java"), "-cp", Product.searchPath(classPath), "service.Service")
            .redirectErrorStream(true)
            .start();
    List<String> lines = new ArrayList<>();
    try (BufferedReader output = service.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        lines.add(line);
        if (line.equals("ready")) {
          service.toHandle().destroy(); // Process.destroy would also close the output.
        }
      }

      assertThat(lines).isEqualTo(outputOf("Service"));
      assertThat(service.waitFor()).isEqualTo(143);
    } finally {
      service.destroyForcibly();
    }
  }

  @Test
  void theServiceEndsAfterAFailedStartThatLeftAThreadRunning() throws IOException {
    Path jar =
        example("Service")
            .add(
                "service.Stray",
                """
                class Stray { @InitCall(level = 7) static void start() {
                  java.util.concurrent.Executors.newFixedThreadPool(1).execute(() -> {});
                  throw new IllegalStateException("no key file"); } }""")
            .jar();

    Result result = Jvm.run(List.of(jar), "service.Service");

    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.lines()).containsExactly("jobs: started", "jobs: stopped");
    assertThat(result.err()).contains("[InitCallBootStopped]", "no key file");
  }

  @Test
  void theShellDoesWhatThePagesSay() throws IOException {
    List<Path> jar = List.of(example("Shell").jar());

    Result plain = Jvm.run(jar, "shell.Shell").succeeded();
    Result withoutH2 = Jvm.run(jar, "-Dinitcall.set=CONFIG_STORE=h2", "shell.Shell");

    assertThat(plain.lines()).containsExactly("welcome [root]", "[count] counts the users", "1");
    assertThat(plain.err()).isEmpty();
    assertThat(withoutH2.err())
        .contains("[InitCallExportIsOff]", "shell.Shell.inH2", "org.h2.Driver is absent");
    assertThat(Jvm.run(jar, "-Dinitcall.set=CONFIG_STORE=memroy", "shell.Shell").err())
        .containsOnlyOnce("[InitCallExportIsOff]")
        .contains("is not memory", "org.h2.Driver is absent")
        .doesNotContain("memroy");
  }

  @Test
  void bothSidesFindTheCodec() throws IOException {
    Path jar = example("Codecs").jar();

    assertThat(Jvm.run(List.of(jar), "codecs.Codecs").succeeded().lines())
        .containsExactly("Gzip Gzip");
  }

  private Project example(String name) throws IOException {
    String source = Files.readString(EXAMPLES.resolve(name + ".java"));
    return project(name).write(mainClass(name).replace('.', '/') + ".java", source);
  }

  private static String mainClass(String name) {
    return name.toLowerCase(Locale.ROOT) + "." + name;
  }

  private static List<String> outputOf(String name) throws IOException {
    return Files.readAllLines(EXAMPLES.resolve(name + ".txt"));
  }
}
