package dev.initcall.internal.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.initcall.LinkException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkOrderFileTest {
  private final List<String> warnings = new ArrayList<>();

  @Test
  void anEmptyFileIsWarnedAbout(@TempDir Path folder) throws Exception {
    assertThat(LinkOrderFile.read(Files.createFile(folder.resolve("order")), warnings)).isEmpty();
    assertThat(warnings).singleElement().asString().contains("order is empty");
  }

  @Test
  void aFileAsPeopleSaveItGivesItsNames(@TempDir Path folder) throws Exception {
    String text = "\uFEFFa.b\r\n\r\n# first\r\n\t c.D$E  # why\rgrö.ße";

    assertThat(LinkOrderFile.read(Files.writeString(folder.resolve("order"), text), warnings))
        .containsExactly("a.b", "c.D$E", "grö.ße");
  }

  @Test
  void pastedBlanksAndACommentInAnotherEncodingDoNoHarm(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("order"), "# größer\na.b", ISO_8859_1);

    assertThat(LinkOrderFile.read(file, warnings)).containsExactly("a.b");
    assertThat(LinkOrderFile.parse("order", "\u00A0a.b\u200B\n\uFEFFc"))
        .containsExactly("a.b", "c");
    Files.writeString(file, "grö.ße", ISO_8859_1);
    assertThatThrownBy(() -> LinkOrderFile.read(file, warnings))
        .hasMessageContaining("order:1: not UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.*", "a b", "a,b", "a..b", "a.", "a/b", "1a", "a\u200Bb"})
  void aMalformedLineIsNamed(String line) {
    assertThatThrownBy(() -> LinkOrderFile.parse("order", "ok\n\n" + line))
        .isInstanceOf(LinkException.class)
        .hasMessageStartingWith("[InitCallOrderLine] order:3: not a package or class name")
        .hasMessageEndingWith("without wildcards");
  }
}
