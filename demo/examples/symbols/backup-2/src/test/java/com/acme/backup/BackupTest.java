package com.acme.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.acme.host.Scheduler;
import dev.initcall.Kernel;
import dev.initcall.Problem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackupTest {
  @Test
  void schedulesItself() {
    List<String> tasks = new ArrayList<>();
    try (Kernel kernel =
        Kernel.builder()
            .include("com.acme.backup")
            .provide("schedule", Scheduler.class, tasks::add)
            .strict()
            .build()) {
      kernel.boot();
    }
    assertThat(tasks).containsExactly("hourly backup");
  }

  @Test
  void noEntryIsLost() {
    assertThat(Kernel.builder().build().check()).noneMatch(Problem::isError);
  }
}
