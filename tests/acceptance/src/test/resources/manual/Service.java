package service;

import dev.initcall.Registry;
import dev.initcall.annotations.InitCall;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class Service {
  @InitCall
  static class Jobs implements AutoCloseable {
    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);

    void init() {
      timer.scheduleAtFixedRate(() -> System.out.println("jobs: tick"), 1, 1, TimeUnit.HOURS);
      System.out.println("jobs: started");
    }

    @Override
    public void close() {
      timer.shutdownNow();
      System.out.println("jobs: stopped");
    }
  }

  public static void main(String[] args) {
    try {
      Registry.configure(kernel -> kernel.stopTimeout(Duration.ofSeconds(5)));
      Registry.runAll(args);
    } catch (RuntimeException | Error e) {
      e.printStackTrace();
      System.exit(1);
    }
    System.out.println("ready");
  }
}
