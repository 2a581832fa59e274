package errors;

import dev.initcall.annotations.*;

class BeforeEarlierLevel {
  @InitCall(level = 7, before = "errors.BeforeEarlierLevel.early")
  static void late() {}

  @InitCall(level = 1, before = "two names")
  static void early() {}
}
