package errors;

import dev.initcall.annotations.*;

@InitCall
class PrivateInit {
  private void init() {}
}
