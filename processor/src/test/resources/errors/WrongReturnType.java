package errors;

import dev.initcall.annotations.*;

class WrongReturnType {
  @InitCall
  static boolean start() {
    return true;
  }
}
