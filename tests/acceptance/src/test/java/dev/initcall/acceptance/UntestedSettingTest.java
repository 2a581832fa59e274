package dev.initcall.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.Kernel;
import dev.initcall.Problem;
import dev.initcall.testkit.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@link Kernel#check} warns of each configuration symbol that no condition tests. */
class UntestedSettingTest {
  @Test
  void aNameIsSuggestedOnlyForANearMiss(@TempDir Path folder) throws IOException {
    Project project =
        new Project(folder)
            .add(
                "p.Store",
                "class Store { @InitCall @IfConfig(\"CONFIG_STORE\") static void open() {} }");
    project.compile().succeeded();

    try (URLClassLoader loader = Project.loaderOf(project.classes());
        Kernel kernel =
            Kernel.builder()
                .classLoader(loader)
                .set("CONFIG_PASSWORD", "secret")
                .set("CONFIG_STROE", "y")
                .build()) {
      assertThat(kernel.check())
          .map(Problem::message)
          .filteredOn(message -> message.startsWith("[InitCallUntestedSetting]"))
          .satisfiesExactlyInAnyOrder(
              message ->
                  assertThat(message).contains("CONFIG_PASSWORD").doesNotContain("CONFIG_STORE"),
              message ->
                  assertThat(message).contains("CONFIG_STROE", "nearest name is \"CONFIG_STORE\""));
    }
  }
}
