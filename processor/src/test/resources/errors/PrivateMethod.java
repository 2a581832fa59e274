package errors;

import dev.initcall.annotations.*;

class PrivateMethod {
  @InitCall
  private static void start() {}
}
