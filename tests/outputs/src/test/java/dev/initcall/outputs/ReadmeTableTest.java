package dev.initcall.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README quotes {@code usb-table.txt}, and {@code DocsTest} compares the quote with it. */
class ReadmeTableTest {
  private static final String PLUGIN = "com/acme/usb/UsbPlugin.java";

  @Test
  void theProcessorWritesTheTableThatTheReadmeShows(@TempDir Path folder) throws IOException {
    Path source = Examples.ROOT.resolve("board/drivers/src/main/java").resolve(PLUGIN);
    Project project = new Project(folder).write(PLUGIN, Files.readString(source));

    project.compile().succeeded();

    assertThat(Project.filesIn(project.generated())).hasSize(1);
    assertThat(Project.filesIn(project.generated()).get(0))
        .hasSameTextualContentAs(Path.of("src/test/resources/usb-table.txt"));
  }
}
