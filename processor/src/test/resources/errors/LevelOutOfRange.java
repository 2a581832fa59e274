package errors;

import dev.initcall.annotations.*;

class LevelOutOfRange {
  @InitCall(level = 100)
  static void high() {}

  @InitCall(level = -3)
  static void low() {}
}
