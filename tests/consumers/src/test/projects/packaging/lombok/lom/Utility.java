package lom;

import dev.initcall.annotations.*;

@lombok.experimental.UtilityClass
class Utility {
  @InitCall
  void start() {}
}
