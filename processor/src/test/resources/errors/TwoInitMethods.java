package errors;

import dev.initcall.annotations.*;

@InitCall
class TwoInitMethods {
  void init() {}

  void init(@Symbol("a") String a) {}
}
