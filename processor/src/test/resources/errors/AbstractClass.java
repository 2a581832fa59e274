package errors;

import dev.initcall.annotations.*;

@InitCall
abstract class AbstractClass {
  void init() {}
}
