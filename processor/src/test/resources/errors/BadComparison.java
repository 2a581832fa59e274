package errors;

import dev.initcall.annotations.*;

class BadComparison {
  @InitCall
  @IfConfig("CONFIG_A==x")
  static void doubled() {}

  @InitCall
  @IfConfig("CONFIG_A=x || CONFIG_B")
  static void joined() {}

  @InitCall
  @IfClass("org.h2.*")
  static void wildcard() {}
}
