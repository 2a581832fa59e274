package com.acme.display;

import dev.initcall.annotations.InitCall;

/** The display processor, at the bottom of the stack. */
@InitCall
class Mdp implements AutoCloseable {
  void init() {
    System.out.println("mdp: up");
  }

  @Override
  public void close() {
    System.out.println("mdp: down");
  }
}
