package errors;

import dev.initcall.annotations.*;

class ConflictingMacros {
  @InitCall(level = 1)
  @interface Core {}

  @InitCall(level = 7)
  @interface Late {}

  @Core
  @Late
  static void start() {}
}
