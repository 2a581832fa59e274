package usb;

import dev.initcall.Registry;
import dev.initcall.annotations.ExitCall;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;

public class Usb {
  @InitCall(level = InitLevel.SUBSYS)
  static int usbInit() {
    System.out.println("usb: registered");
    return 0;
  }

  @ExitCall
  static void usbExit() {
    System.out.println("usb: removed");
  }

  public static void main(String[] args) {
    Registry.runAll(args);
  }
}
