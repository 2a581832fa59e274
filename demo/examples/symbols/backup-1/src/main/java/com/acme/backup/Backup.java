package com.acme.backup;

import com.acme.host.Host;
import com.acme.host.Scheduler;
import dev.initcall.annotations.ExitCall;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Symbol;

final class Backup {
  private Backup() {}

  @InitCall
  static void start(@Symbol("schedule") Scheduler scheduler) {
    scheduler.schedule("nightly backup");
  }

  @Host.Command
  static void backUp() {
    System.out.println("backup 1: full copy");
  }

  @ExitCall
  static void stop() {
    System.out.println("backup 1: unloaded");
  }
}
