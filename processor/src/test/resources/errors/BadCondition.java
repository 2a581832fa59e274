package errors;

import dev.initcall.annotations.*;

class BadCondition {
  @InitCall
  @IfConfig("CONFIG_A && CONFIG_B")
  static void start() {}
}
