package errors;

import dev.initcall.annotations.*;

class AfterNoName {
  @InitCall(after = "com.acme.*")
  static void start() {}
}
