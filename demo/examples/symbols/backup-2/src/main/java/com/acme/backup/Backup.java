package com.acme.backup;

import com.acme.host.Host;
import com.acme.host.Scheduler;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Symbol;
import java.util.Optional;

/** The same class as in version 1, rewritten. */
@InitCall
@Host.Command
final class Backup implements Runnable, AutoCloseable {
  void init(
      @Symbol("schedule") Scheduler scheduler, @Symbol("backup.period") Optional<String> period) {
    scheduler.schedule(period.orElse("hourly") + " backup");
  }

  @Override
  public void run() {
    System.out.println("backup 2: changes only");
  }

  @Override
  public void close() {
    System.out.println("backup 2: unloaded");
  }
}
