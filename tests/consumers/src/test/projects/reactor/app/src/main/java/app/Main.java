package app;

import dev.initcall.Kernel;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Symbol;

public class Main {
  public static void main(String[] args) {
    String site = System.getProperty("site");
    try (Kernel kernel = Kernel.builder().provide("site", String.class, site).build()) {
      kernel.boot(args);
    }
  }

  @InitCall(level = 7)
  static void greet(@Symbol("site") String site) {
    System.out.println(site);
  }
}
