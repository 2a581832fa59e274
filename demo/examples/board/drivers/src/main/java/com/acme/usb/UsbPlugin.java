package com.acme.usb;

import dev.initcall.annotations.InitCall;

/** All that a plugin needs: one annotation. */
@InitCall(level = 6)
public class UsbPlugin {
  public void init() {
    System.out.println("usb: hub found");
  }
}
