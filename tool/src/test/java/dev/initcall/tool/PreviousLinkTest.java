package dev.initcall.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.PreviousRelease;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Tag(PreviousRelease.TAG)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it runs the sh script")
class PreviousLinkTest extends LinkBench {
  @Test
  void aFolderOfTheLastReleaseIsLinkedAgainWithEitherCoreAndLosesItsStoredImage() {
    PreviousRelease previous = PreviousRelease.named();
    Path app =
        new Project(folder.resolve("old"))
            .builtWith(previous)
            .add(
                "app.Ma$in",
                """
                public class Ma$in {
                  @InitCall static void start() { System.out.println("old"); }
                  public static void main(String[] args) { Registry.runAll(); }
                }""")
            .jar();
    String old = app + File.pathSeparator + Product.searchPath(previous.runtime());
    String tool = previous.tool().toString();
    Jvm.java(List.of("-jar", tool, "link", "-cp", old, "--main", "app.Ma$in", "-o", "" + output))
        .succeeded();
    assertThat(output.resolve("initcall.image")).exists();

    String current = app + File.pathSeparator + Product.searchPath(Product.plainRuntime());
    for (String jars : List.of(old, current)) {
      classPath = jars;
      assertThat(link().succeeded().err()).isEmpty();
      assertThat(output.resolve("initcall.image")).doesNotExist();
      assertThat(run("")).isEqualTo(new Result(0, "old\n", ""));
    }
  }
}
