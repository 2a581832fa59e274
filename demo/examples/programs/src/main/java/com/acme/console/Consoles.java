package com.acme.console;

import dev.initcall.BootReport;
import dev.initcall.Registry;
import dev.initcall.annotations.BootParam;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;
import dev.initcall.annotations.Section;

/** A table of console initcalls, walked before the main boot. Try {@code console=ttyS1}. */
public final class Consoles {
  interface ConsoleInit {
    void init(String device);
  }

  @Section(value = ".con_initcall.init", type = ConsoleInit.class)
  @interface ConsoleInitcall {}

  private static String preferred = "tty0";

  private Consoles() {}

  @BootParam("console")
  static void console(String device) {
    preferred = device;
  }

  @ConsoleInitcall
  static void serial(String device) {
    if (device.startsWith("ttyS")) {
      System.out.println("serial console on " + device);
    }
  }

  @ConsoleInitcall
  static void virtualTerminal(String device) {
    if (device.matches("tty[0-9]+")) {
      System.out.println("virtual console on " + device);
    }
  }

  @InitCall(level = InitLevel.EARLY)
  static void consoleInit() {
    Registry.section(".con_initcall.init", ConsoleInit.class).forEach(each -> each.init(preferred));
  }

  @InitCall(level = InitLevel.PURE)
  static void mainBoot() {
    System.out.println("main boot");
  }

  public static void main(String[] args) {
    BootReport report = Registry.runAll(args);
    System.out.println("left for the application: " + report.unknownArguments());
  }
}
