package com.acme.display;

import dev.initcall.annotations.InitCall;

/** The top of the stack: last on, first off. */
@InitCall(needs = Lcdc.class)
class Panel implements AutoCloseable {
  void init() {
    System.out.println("panel: on");
  }

  @Override
  public void close() {
    System.out.println("panel: off");
  }
}
