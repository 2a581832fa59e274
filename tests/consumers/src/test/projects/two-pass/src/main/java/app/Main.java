package app;

import dev.initcall.Registry;
import dev.initcall.annotations.InitCall;

public class Main {
  @InitCall
  static void start() {
    System.out.println("first");
  }

  public static void main(String[] args) {
    Registry.runAll();
  }
}
