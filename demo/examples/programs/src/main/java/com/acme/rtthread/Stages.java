package com.acme.rtthread;

import dev.initcall.Registry;
import dev.initcall.annotations.Section;

/** RT-Thread's style: numbered sections, walked one range at a time. */
public final class Stages {
  @Section(value = ".fn_cmd.1", type = Runnable.class)
  @interface Init1 {}

  @Section(value = ".fn_cmd.2", type = Runnable.class)
  @interface Init2 {}

  @Section(value = ".fn_cmd.3", type = Runnable.class)
  @interface Init3 {}

  private Stages() {}

  @Init3
  static void shell() {
    System.out.println("shell");
  }

  @Init2
  static void uart() {
    System.out.println("uart");
  }

  @Init1
  static void clocks() {
    System.out.println("clocks");
  }

  public static void main(String[] args) {
    Registry.sectionRange(".fn_cmd.0", ".fn_cmd.1", Runnable.class).forEach(Runnable::run);
    System.out.println("-- scheduler started --");
    Registry.sectionRange(".fn_cmd.2", ".fn_cmd.3", Runnable.class).forEach(Runnable::run);
  }
}
