package com.acme.display;

import dev.initcall.annotations.InitCall;

/** The LCD controller, which is skipped if the display processor does not start. */
@InitCall(needs = Mdp.class)
class Lcdc implements AutoCloseable {
  void init() {
    System.out.println("lcdc: up");
  }

  @Override
  public void close() {
    System.out.println("lcdc: down");
  }
}
