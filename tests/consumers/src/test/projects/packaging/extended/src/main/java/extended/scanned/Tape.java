package extended.scanned;

import dev.initcall.annotations.*;

class Tape {
  @InitCall
  @ExportSymbol("tape")
  static String start() {
    return "the scanned tape";
  }
}
