package legacy;

import dev.initcall.annotations.InitCall;

@InitCall
class Tape {
  void init() {
    System.out.println("tape");
  }
}
