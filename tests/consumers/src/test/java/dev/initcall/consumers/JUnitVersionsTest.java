package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The published extension works with the JUnit that the user's build chooses. */
@Tag(BuildTool.EXTRA_TOOLS)
class JUnitVersionsTest {
  @ParameterizedTest
  @ValueSource(strings = {"5.9.3", "6.1.3"})
  void aSubstituteThatIsNamedByItsTypeReachesItsImporter(String version, @TempDir Path folder)
      throws IOException {
    Result result =
        BuildTool.MAVEN.run(
            Release.checkOut("junit", folder), "test", "-Djunit.version=" + version);

    assertThat(result.succeeded().out())
        .contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
  }
}
