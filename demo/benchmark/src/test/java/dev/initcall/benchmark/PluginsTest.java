package dev.initcall.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing is timed here: this holds that the benchmark's contestants really do their work. */
class PluginsTest {
  @TempDir Path folder;

  @Test
  void everyWayRunsEveryPluginAndOneThatMissesSomeIsRefused() throws IOException {
    Plugins plugins = new Plugins(folder, 60, 10);

    for (Contestant way : plugins.contestants()) {
      assertThat(way.run()).containsKey(Race.MILLIS);
    }
    plugins.jars.remove(1);
    assertThatThrownBy(plugins.contestants().get(0)::run).hasMessageContaining("did not print");
  }
}
