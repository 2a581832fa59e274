package com.acme.faulty;

import dev.initcall.annotations.InitCall;

/** An initcall that fails after those of the store have run. */
public final class Faulty {
  private Faulty() {}

  @InitCall(level = 7)
  @SuppressWarnings("DoNotCallSuggester")
  static void start() {
    throw new IllegalStateException("no disk");
  }
}
