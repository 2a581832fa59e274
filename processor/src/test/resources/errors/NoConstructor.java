package errors;

import dev.initcall.annotations.*;

@InitCall
class NoConstructor {
  NoConstructor(int size) {}

  void init() {}
}
