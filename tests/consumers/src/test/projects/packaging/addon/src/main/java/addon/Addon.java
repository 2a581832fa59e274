package addon;

import dev.initcall.annotations.*;

@InitCall
class Addon implements AutoCloseable {
  void init(@Symbol("tape") String tape) {
    System.out.println("addon started with " + tape);
  }

  @Override
  public void close() {
    System.out.println("addon closed");
  }
}
