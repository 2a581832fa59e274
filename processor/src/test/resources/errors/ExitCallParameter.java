package errors;

import dev.initcall.annotations.*;

class ExitCallParameter {
  @ExitCall
  static void stop(int code) {}
}
