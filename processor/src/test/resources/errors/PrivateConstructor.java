package errors;

import dev.initcall.annotations.*;

@Section("things")
class PrivateConstructor {
  private PrivateConstructor() {}
}
