package errors;

import dev.initcall.annotations.*;

class ParameterName {
  @BootParam("a=b")
  static void take(String value) {}
}
