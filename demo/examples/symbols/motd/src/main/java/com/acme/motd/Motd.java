package com.acme.motd;

import dev.initcall.annotations.ExportSymbol;

/** A strong definition, which beats the host's weak one. */
final class Motd {
  @ExportSymbol("motd")
  static final String MOTD = "welcome from a plugin";

  private Motd() {}
}
