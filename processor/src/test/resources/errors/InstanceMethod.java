package errors;

import dev.initcall.annotations.*;

class InstanceMethod {
  @InitCall
  void start() {}
}
