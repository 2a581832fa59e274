package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.internal.message.Message;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual in step with the code that it quotes. */
class DocsTest {
  private static final Path ROOT = Path.of("../..");
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)(?:<!-- from: (\\S+) -->\\s*)?^ *```(\\w*)\n(.*?)^ *```$");
  private static final Pattern LINK = Pattern.compile("]\\(([^)#:\\s]*)(?:#([^)\\s]+))?\\)");

  static Stream<Path> pages() {
    return Stream.concat(
        Stream.of(ROOT.resolve("README.md")),
        Project.filesIn(ROOT.resolve("docs")).stream()
            .filter(file -> file.toString().endsWith(".md")));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyJavaExampleIsAnExcerptOfTheFileThatItNames(Path page) throws IOException {
    for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
      if (block.group(2).equals("java")) {
        assertThat(block.group(1))
            .as("the <!-- from: FILE --> before %s", block.group(3))
            .isNotNull();
      }
      if (block.group(1) != null) {
        assertThat(lines(Files.readString(ROOT.resolve(block.group(1)))))
            .as(block.group(1))
            .containsSubsequence(lines(block.group(3)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhereAndTheReadmeListsThePage(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(anchorsOf(target)).as(link.group()).contains(link.group(2));
      }
    }
    if (!page.endsWith("README.md")) {
      assertThat(Files.readString(ROOT.resolve("README.md")))
          .contains("(docs/" + page.getFileName());
    }
  }

  @Test
  void thePageOfErrorsListsExactlyTheTagsThatExist() throws IOException {
    Pattern constant = Pattern.compile("(?m)^  ([A-Z][A-Z0-9_]*)\\(");
    Set<String> tags = new TreeSet<>();
    for (String module : List.of("core", "processor", "tool", "extensions")) {
      for (Path file : Project.filesIn(ROOT.resolve(module))) {
        if (file.toString().endsWith("Message.java") && !file.toString().contains("target")) {
          constant
              .matcher(Files.readString(file))
              .results()
              .forEach(
                  name ->
                      assertThat(tags.add(tagOf(name.group(1))))
                          .as("%s is unique", name.group(1))
                          .isTrue());
        }
      }
    }

    assertThat(
            Pattern.compile("\\[InitCall\\w+]")
                .matcher(Files.readString(ROOT.resolve("docs/errors.md")))
                .results()
                .map(MatchResult::group)
                .distinct())
        .containsExactlyInAnyOrderElementsOf(tags);
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\w\\- ]", "")
                    .strip()
                    .replace(' ', '-'))
        .toList();
  }

  private static String tagOf(String constant) {
    record Named(String name, String template) implements Message {}
    return new Named(constant, "").tag();
  }

  private static List<String> lines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}
