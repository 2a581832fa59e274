package com.acme.storage;

import dev.initcall.annotations.Errno;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;

/** A driver that declines, a slow one that runs beside the others, and what waits for them all. */
final class Storage {
  private Storage() {}

  @InitCall
  static int floppy() {
    return Errno.ENODEV;
  }

  @InitCall(parallel = true)
  static void spinUpDisk() throws InterruptedException {
    Thread.sleep(20);
  }

  @InitCall(level = InitLevel.DEVICE, sync = true)
  static void mount() {
    System.out.println("storage: mounted");
  }
}
