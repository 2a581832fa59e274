package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the program that the pages on sections, symbols and configuration quote. */
class ManualExamplesTest extends Workbench {
  @Test
  void theShellDoesWhatThePagesSay() throws IOException {
    String source = Files.readString(Path.of("src/test/resources/manual/Shell.java"));
    List<Path> jar = List.of(project("shell").write("shell/Shell.java", source).jar());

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
    String source = Files.readString(Path.of("src/test/resources/manual/Codecs.java"));
    Path jar = project("codecs").write("codecs/Codecs.java", source).jar();

    assertThat(Jvm.run(List.of(jar), "codecs.Codecs").succeeded().lines())
        .containsExactly("Gzip Gzip");
  }
}
