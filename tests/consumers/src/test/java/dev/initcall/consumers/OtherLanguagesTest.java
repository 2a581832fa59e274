package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real builds that mix Java with other languages. The application has core, and no scan. */
@Tag(BuildTool.EXTRA_TOOLS)
class OtherLanguagesTest {
  private static final String TILL = "src/main/kotlin/shop/Till.kt";
  private static final String FIRST = "Stock, Main.java, ShopKt.open, ShopKt.acceptCards, Till";

  @TempDir Path folder;

  @BeforeEach
  void checkOut() throws IOException {
    Release.checkOut("languages", folder);
  }

  @AfterAll
  static void stopDaemon() {
    BuildTool.GRADLE.run(Path.of("target"), "--stop").succeeded();
  }

  @Test
  void mavenIndexesKotlinBesideTheProcessorsTablesAndFollowsEdits() throws IOException {
    BuildTool.MAVEN.run(folder, "package").succeeded();
    assertThat(runMavens("languages-1.jar")).contains(started(FIRST));
    assertThat(runMavens("classes", "test-classes")).contains(started(FIRST + ", FakeBank"));

    replace(TILL, "@InitCall(level = 4)", "");
    replace("src/main/java/shop/Main.java", "level = 2", "level = 5");
    BuildTool.MAVEN.run(folder, "package", "-Dmaven.test.skip").succeeded();
    assertThat(runMavens("languages-1.jar"))
        .contains(started("Stock, ShopKt.open, ShopKt.acceptCards, Main.java"));
  }

  @Test
  void gradleIndexesEveryLanguageByItselfThroughEditsAndBothCaches() throws IOException {
    String all = FIRST + ", Report, Prices, Prices.publish";
    assertThat(gradle().succeeded().out())
        .contains(started(all), started(all + ", FakeBank"), "no problems found");

    BuildTool.GRADLE.run(folder, "clean").succeeded();
    assertThat(gradle().succeeded().out())
        .contains("Reusing configuration cache", started(all), started(all + ", FakeBank"))
        .contains(":initcallIndexMain FROM-CACHE", ":initcallIndexTest FROM-CACHE");

    replace(TILL, "level = 4", "level = 100");
    assertThat(gradle().err()).contains("shop.Till: [InitCallLevel]", "BUILD FAILED");

    Files.delete(folder.resolve(TILL));
    replace("build.config", "=y", "=n");
    replace("src/main/java/shop/Main.java", "level = 2", "level = 5");
    assertThat(gradle().succeeded().out())
        .contains(started("Stock, ShopKt.open, Main.java, Report, Prices, Prices.publish"));
  }

  private static String started(String initcalls) {
    return "started [" + initcalls + "], entities: 2";
  }

  private Result gradle() {
    return BuildTool.GRADLE.run(
        folder,
        "--configuration-cache",
        "--build-cache",
        "runJar",
        "runWithTests",
        "initcallCheck");
  }

  private String runMavens(String... outputs) {
    List<Path> classPath =
        Stream.concat(Stream.of(outputs), Stream.of("dependency/*"))
            .map(folder.resolve("target")::resolve)
            .toList();
    Result result = Jvm.java(List.of("-cp", Product.searchPath(classPath), "shop.Main"));
    assertThat(result.succeeded().err()).isEmpty();
    return result.out();
  }

  private void replace(String name, String text, String replacement) throws IOException {
    new ReactorProject(folder).replace(name, text, replacement);
  }
}
