package errors;

import dev.initcall.annotations.*;

class Overloads {
  @InitCall
  static void start() {}

  @InitCall
  static void start(@Symbol("a") String a) {}
}
