package errors;

import dev.initcall.annotations.*;

class NeedsLaterLevel {
  @InitCall(needs = Late.class)
  static void start() {}

  @InitCall(sync = true)
  static class Late {
    void init() {}
  }
}
