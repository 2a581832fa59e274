package dev.initcall.consumers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A jar carries the notices and licences of the libraries inside it, and of no others. */
class LicencesTest {
  private static final String NOTICE = "META-INF/NOTICE";
  private static final Pattern OUR_CLASS =
      Pattern.compile("module-info\\.class|dev/initcall/(?!.*shaded/(?!internal/|rules/)).*");
  private static final Pattern LEGAL_FILE =
      Pattern.compile("(?i)(?!.*(\\.class|/)$).*(licen[cs]e|notice).*");
  private static final Pattern NOTICE_ITEM =
      Pattern.compile(", under the (\\w+ License).*\n +Classes: (.+)\n +Licence: (.+)");

  /** One item of a notice. */
  private record Library(String licence, List<String> folders, String licenceFile) {
    boolean holds(String entry) {
      return folders.stream().anyMatch(entry::startsWith);
    }
  }

  static Stream<Path> jars() {
    return Stream.concat(
        Release.MODULES.stream().filter(Pom::hasJar).map(module -> Release.built(module, ".jar")),
        Stream.of(Release.ROOT.resolve("tool/target/initcall.jar")));
  }

  @ParameterizedTest
  @MethodSource("jars")
  void theNoticeNamesExactlyTheLibrariesInside(Path jar) throws IOException {
    List<String> foreign =
        Packaged.entriesOf(jar).stream()
            .filter(name -> name.endsWith(".class") && !OUR_CLASS.matcher(name).matches())
            .toList();
    List<Library> libraries = librariesIn(jar);

    assertThat(foreign.stream().filter(name -> libraries.stream().noneMatch(it -> it.holds(name))))
        .as("classes that the notice does not cover")
        .isEmpty();
    assertThat(libraries.stream().filter(library -> foreign.stream().noneMatch(library::holds)))
        .as("libraries that the jar does not contain")
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("jars")
  void theLicencesAreExactlyThoseThatTheNoticeNames(Path jar) throws IOException {
    List<Library> libraries = librariesIn(jar);

    assertThat(Packaged.entriesOf(jar).stream().filter(LEGAL_FILE.asMatchPredicate()))
        .containsExactlyInAnyOrderElementsOf(
            libraries.stream()
                .flatMap(it -> Stream.of(NOTICE, it.licenceFile()))
                .distinct()
                .toList());
    for (Library library : libraries) {
      assertThat(read(jar, library.licenceFile()))
          .contains(library.licence())
          .containsIgnoringCase("\"as is\"");
    }
  }

  private static List<Library> librariesIn(Path jar) throws IOException {
    if (!Packaged.entriesOf(jar).contains(NOTICE)) {
      return List.of();
    }
    return NOTICE_ITEM
        .matcher(read(jar, NOTICE))
        .results()
        .map(item -> new Library(item.group(1), List.of(item.group(2).split(" ")), item.group(3)))
        .toList();
  }

  private static String read(Path jar, String entry) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return new String(zip.getInputStream(zip.getEntry(entry)).readAllBytes(), UTF_8);
    }
  }
}
