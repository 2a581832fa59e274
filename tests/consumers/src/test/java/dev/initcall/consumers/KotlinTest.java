package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag(BuildTool.EXTRA_TOOLS)
class KotlinTest {
  @TempDir static Path project;

  @BeforeAll
  static void build() throws IOException {
    BuildTool.MAVEN.run(Release.checkOut("kotlin", project), "package").succeeded();
  }

  @ParameterizedTest
  @CsvSource({"kapt, -Dinitcall.scan=", "kapt, -Dinitcall.scan=kt", "scanned, -Dinitcall.scan=kt"})
  void allRunOnce(String module, String option) {
    Path target = project.resolve(module + "/target");
    String classPath =
        Product.searchPath(
            List.of(target.resolve(module + ".jar"), target.resolve("dependency/*")));

    Result result = Jvm.java(List.of("-cp", classPath, option, "kt.PluginsKt")).succeeded();

    assertThat(result.lines())
        .containsExactly("object", "companion", "class, symbol", "top level", "function");
    assertThat(result.err()).isEmpty();
  }
}
