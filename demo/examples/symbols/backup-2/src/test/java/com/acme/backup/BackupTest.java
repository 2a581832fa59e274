package com.acme.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.acme.host.Scheduler;
import dev.initcall.Kernel;
import dev.initcall.Problem;
import dev.initcall.junit.InitCallTest;
import dev.initcall.junit.Substitute;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@InitCallTest(include = "com.acme.backup")
class BackupTest {
  final List<String> tasks = new ArrayList<>();

  @Substitute("schedule")
  Scheduler scheduler = tasks::add;

  @Test
  void schedulesItself(Kernel kernel) {
    assertThat(tasks).containsExactly("hourly backup");
    assertThat(kernel.section("commands", Runnable.class)).hasSize(1);
  }

  @Test
  void noEntryIsLost() {
    assertThat(Kernel.builder().build().check()).noneMatch(Problem::isError);
  }
}
