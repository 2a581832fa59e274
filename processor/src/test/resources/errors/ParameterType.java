package errors;

import dev.initcall.annotations.*;

class ParameterType {
  @BootParam("ratio")
  static void take(double value) {}
}
