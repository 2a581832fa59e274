package errors;

import dev.initcall.annotations.*;

class SymbolOutsideInitcall {
  @BootParam("a")
  static void take(@Symbol("b") String value) {}
}
