package restart;

import dev.initcall.Registry;
import dev.initcall.annotations.ExitCall;
import dev.initcall.annotations.InitCall;

public class Restart {
  @InitCall
  static void start() {
    System.out.println("started");
  }

  @ExitCall
  static void stop() {
    System.out.println("stopped");
  }

  public static void main(String[] args) {
    for (int deployment = 1; deployment <= 2; deployment++) {
      Registry.runAll();
      System.out.println("deployment " + deployment);
      Registry.reset();
    }
  }
}
