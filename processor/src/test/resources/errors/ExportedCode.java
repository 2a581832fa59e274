package errors;

import dev.initcall.annotations.*;

class ExportedCode {
  @InitCall
  @ExportSymbol("port")
  static int open() {
    return 80;
  }
}
