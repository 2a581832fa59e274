package com.acme.service;

import dev.initcall.Registry;

public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Registry.runAll(args);
  }
}
