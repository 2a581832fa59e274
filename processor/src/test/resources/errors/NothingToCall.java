package errors;

import dev.initcall.annotations.*;

@InitCall
class NothingToCall {
  void start() {}
}
