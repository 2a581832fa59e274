package boot;

import dev.initcall.annotations.*;

@InitCall(level = 8)
class Own {
  void init() {
    System.out.println("boot's own");
  }
}
