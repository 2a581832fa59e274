package plug.three;

import dev.initcall.annotations.*;

@InitCall
@plug.one.Driver.Declare
@Match("other")
public class Third implements plug.one.Driver {
  public void init() {
    System.out.println("third");
  }

  @Override
  public String describe() {
    return "the driver of three";
  }
}
