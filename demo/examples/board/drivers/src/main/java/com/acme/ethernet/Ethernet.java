package com.acme.ethernet;

import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;

/** In the same level as USB, so the link order decides between them. */
@InitCall(level = InitLevel.DEVICE)
public class Ethernet implements Runnable {
  @Override
  public void run() {
    System.out.println("ethernet: link up");
  }
}
