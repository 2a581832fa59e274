package errors;

import dev.initcall.annotations.*;

class HiddenType {
  private interface Secret {}

  @InitCall
  static void start(@Symbol("a") Secret secret) {}
}
