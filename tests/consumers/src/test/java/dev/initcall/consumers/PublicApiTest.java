package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.PreviousRelease;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Compares today's API with the previous release's. The other packages were never API. */
@Tag(PreviousRelease.TAG)
class PublicApiTest {
  private static final List<String> PACKAGES =
      List.of("dev.initcall", "dev.initcall.annotations", "dev.initcall.spi");
  private static final String PROCESSOR = "dev.initcall.processor.InitCallProcessor";

  private final PreviousRelease previous = PreviousRelease.named();

  @Test
  void nothingBreaksABinaryOrASource() {
    List<Path> before = with(previous.runtime(), previous.processor());
    List<Path> after = with(Product.runtime(), Product.holderOf(PROCESSOR));

    assertThat(ApiBreaks.between(before, after, PublicApiTest::isApi)).isEmpty();
  }

  @Test
  void whatIsNewSaysSinceWhen() throws IOException {
    List<Path> sources =
        Stream.of("annotations", "core")
            .flatMap(
                name -> Project.filesIn(Release.ROOT.resolve(name + "/src/main/java")).stream())
            .filter(file -> file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
            .toList();

    assertThat(SinceTags.missingIn(sources, PACKAGES, previous.runtime()))
        .as("new API without @since")
        .isEmpty();
  }

  private static boolean isApi(String className) {
    return className.equals(PROCESSOR)
        || PACKAGES.contains(className.substring(0, Math.max(0, className.lastIndexOf('.'))));
  }

  private static List<Path> with(List<Path> runtime, Path processor) {
    return Stream.concat(runtime.stream(), Stream.of(processor)).toList();
  }
}
