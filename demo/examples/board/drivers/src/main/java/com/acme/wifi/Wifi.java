package com.acme.wifi;

import dev.initcall.annotations.Errno;
import dev.initcall.annotations.InitCall;

/** Fails. That is logged and reported, and the boot goes on. */
@InitCall
class Wifi {
  int init() {
    return Errno.EIO;
  }
}
