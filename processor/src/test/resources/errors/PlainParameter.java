package errors;

import dev.initcall.annotations.*;

class PlainParameter {
  @InitCall
  static void start(String name) {}
}
