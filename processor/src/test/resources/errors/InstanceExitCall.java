package errors;

import dev.initcall.annotations.*;

class InstanceExitCall {
  @ExitCall
  void stop() {}
}
