package errors;

import dev.initcall.annotations.*;

class Cycle {
  @InitCall(after = "errors.Cycle.b")
  static void a() {}

  @InitCall(after = "errors.Cycle.a")
  static void b() {}

  @InitCall(after = "errors.Cycle.a")
  static void onlyWaits() {}
}
