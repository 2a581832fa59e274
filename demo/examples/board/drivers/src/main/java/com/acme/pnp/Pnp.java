package com.acme.pnp;

import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;

/** Goes after ACPI if the board has that, and starts just as well if not. */
@InitCall(level = InitLevel.SUBSYS, after = "com.acme.acpi.Acpi")
class Pnp {
  void init() {
    System.out.println("pnp: devices listed");
  }
}
