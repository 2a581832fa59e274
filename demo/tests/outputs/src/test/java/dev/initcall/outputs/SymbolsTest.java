package dev.initcall.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SymbolsTest {
  @TempDir Path folder;

  @Test
  void aModuleIsLoadedUsedUnloadedAndReplaced() {
    Result result =
        Jvm.run(
            Examples.classes("symbols/host", "symbols/motd"),
            "com.acme.host.Host",
            jar("backup-1"),
            jar("backup-2"));

    assertThat(result.succeeded().lines())
        .containsExactly(
            "welcome from a plugin",
            "scheduled nightly backup",
            "backup 1: full copy",
            "backup 1: unloaded",
            "scheduled hourly backup",
            "backup 2: changes only",
            "backup 2: unloaded");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void withoutThePluginTheWeakDefaultStands() {
    assertThat(Jvm.run(Examples.classes("symbols/host"), "com.acme.host.Host").lines())
        .containsExactly("no message of the day");
  }

  private String jar(String module) {
    return Project.pack(
            Examples.classes("symbols/" + module).get(0), folder.resolve(module + ".jar"))
        .toString();
  }
}
