package plug.three;

import dev.initcall.annotations.*;

@InitCall
@IfConfig("CONFIG_LEGACY")
public class Legacy {
  public void init() {
    System.out.println("configured out");
  }
}
