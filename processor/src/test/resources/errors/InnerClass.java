package errors;

import dev.initcall.annotations.*;

class InnerClass {
  @InitCall
  class Plugin {
    void init() {}
  }
}
