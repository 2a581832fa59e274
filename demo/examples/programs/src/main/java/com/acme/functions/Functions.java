package com.acme.functions;

import dev.initcall.Registry;
import dev.initcall.annotations.Section;

/** A table of functions that take an argument. */
public final class Functions {
  interface ModuleInit {
    int init(Object data);
  }

  private Functions() {}

  @Section(value = ".my.init", type = ModuleInit.class)
  static int led(Object data) {
    System.out.println("led: " + data);
    return 0;
  }

  @Section(value = ".my.init", type = ModuleInit.class)
  static int video(Object data) {
    System.out.println("video: " + data);
    return 0;
  }

  @Section(value = ".my.init", type = ModuleInit.class)
  static int camera(Object data) {
    System.out.println("camera: " + data);
    return 0;
  }

  public static void main(String[] args) {
    for (ModuleInit module : Registry.section(".my.init", ModuleInit.class)) {
      module.init("board rev 2");
    }
  }
}
