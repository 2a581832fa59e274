package com.acme.service;

import com.acme.service.api.Job;
import dev.initcall.Modules;
import dev.initcall.Registry;
import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs the jobs, one at a time. Its level is late, so it stops before the store does. */
@InitCall(level = InitLevel.LATE)
@ExportSymbol
final class Scheduler implements AutoCloseable {
  private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
  private long second;

  void start() {
    var unused = clock.scheduleAtFixedRate(this::tick, 0, 1, TimeUnit.SECONDS);
  }

  /** Lets a running job finish. */
  @Override
  public void close() {
    clock.shutdown();
    try {
      clock.awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The hold keeps a module that is replaced meanwhile running until its job has ended. */
  private void tick() {
    Modules.Hold hold = Registry.kernel().modules().hold();
    try (hold) {
      runDueJobs();
    }
  }

  private void runDueJobs() {
    for (var job : Registry.section(Job.SECTION, Runnable.class).entries()) {
      try {
        if (second % job.annotation(Job.class).orElseThrow().everySeconds() == 0) {
          job.get().run();
        }
      } catch (RuntimeException e) {
        System.err.println(job + " failed: " + e);
      }
    }
    second++;
  }
}
