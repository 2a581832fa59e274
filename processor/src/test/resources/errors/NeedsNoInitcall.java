package errors;

import dev.initcall.annotations.*;

class NeedsNoInitcall {
  @InitCall(needs = String.class)
  static void start() {}
}
