package com.acme.board;

import dev.initcall.BootReport;
import dev.initcall.Registry;

/** Starts whatever plugins are on the class path. They stop, in reverse, when the JVM exits. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    BootReport report = Registry.runAll(args);
    System.out.println(report);
  }
}
