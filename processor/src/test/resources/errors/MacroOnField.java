package errors;

import dev.initcall.annotations.*;

class MacroOnField {
  @InitCall
  @interface Early {}

  @Early
  static final String NAME = "a";
}
