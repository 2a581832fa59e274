package errors;

import dev.initcall.annotations.*;

@InitCall
class CalledTwice {
  @InitCall
  static void init() {}
}
