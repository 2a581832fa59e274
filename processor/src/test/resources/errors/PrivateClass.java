package errors;

import dev.initcall.annotations.*;

class PrivateClass {
  @InitCall
  private static class Plugin {
    void init() {}
  }
}
