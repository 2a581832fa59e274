package errors;

import dev.initcall.annotations.*;

class AfterLaterLevel {
  @InitCall(level = 5, after = "errors.AfterLaterLevel.late")
  static void early() {}

  @InitCall(level = InitLevel.ROOTFS)
  static void late() {}
}
