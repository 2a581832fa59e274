package errors;

import dev.initcall.annotations.*;

class BeforeCycle {
  @InitCall(after = "errors.BeforeCycle.b", before = "errors.BeforeCycle.b")
  static void a() {}

  @InitCall
  static void b() {}
}
