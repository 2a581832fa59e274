package com.acme.acpi;

import dev.initcall.annotations.ExitCall;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;

/** Entries may be static methods, and need not be public. */
final class Acpi {
  private Acpi() {}

  @InitCall(level = InitLevel.SUBSYS, critical = true)
  static void start() {
    System.out.println("acpi: tables loaded");
  }

  @ExitCall
  static void stop() {
    System.out.println("acpi: power off");
  }
}
