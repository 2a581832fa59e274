package errors;

import dev.initcall.annotations.*;

class BoundMisfit {
  @Section(type = Runnable.class)
  static void run(@Symbol String bound, int free) {}

  @Section("s")
  static class Twice {
    Twice(@Symbol String text) {}

    Twice(@Symbol Integer number) {}
  }
}
