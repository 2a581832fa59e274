package drivers;

import dev.initcall.annotations.IfConfig;
import dev.initcall.annotations.InitCall;

class Drivers {
  @InitCall
  static void disk() {
    System.out.println("disk");
  }

  @InitCall
  @IfConfig("CONFIG_USB")
  static void usb() {
    System.out.println("usb");
  }
}
