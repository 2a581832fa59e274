package plug.two;

import dev.initcall.annotations.*;

public class Second {
  @InitCall(level = 2)
  public static void start() {
    System.out.println("second");
  }

  @plug.one.Driver.Declare
  @Match("plug.two.key")
  @ExportSymbol(value = "plug.driver", type = plug.one.Driver.class)
  static String describe() {
    return "the driver of two";
  }

  @BootParam("plug.name")
  static void name(String value) {
    System.out.println("name " + value);
  }
}
