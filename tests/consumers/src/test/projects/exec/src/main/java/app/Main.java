package app;

import dev.initcall.Registry;
import dev.initcall.annotations.ExitCall;
import dev.initcall.annotations.InitCall;

/** Ends in the way that its argument names. */
public class Main {
  public static void main(String[] args) {
    Registry.runAll();
    switch (args[0]) {
      case "exit" -> System.exit(0);
      case "throw" -> throw new IllegalStateException("main failed");
      default -> new Thread(Main::outliveMain).start();
    }
  }

  private static void outliveMain() {
    try {
      Thread.sleep(400);
      System.out.println("> worker");
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @InitCall
  static void start() {
    System.out.println("> start");
  }

  @ExitCall
  static void stop() {
    FirstNeededAtExit.print();
  }

  static class FirstNeededAtExit {
    static void print() {
      System.out.println("> stop");
    }
  }
}
