package plug.one;

import dev.initcall.annotations.*;

@InitCall(after = "plug.three.Third")
class First implements AutoCloseable {
  void init(@Symbol("plug.driver") Driver driver) {
    System.out.println("first, with " + driver.describe());
  }

  @Override
  public void close() {
    System.out.println("first closed");
  }
}
