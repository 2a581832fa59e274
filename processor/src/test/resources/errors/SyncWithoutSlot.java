package errors;

import dev.initcall.annotations.*;

class SyncWithoutSlot {
  @InitCall(level = InitLevel.EARLY, sync = true)
  static void early() {}

  @InitCall(level = InitLevel.ROOTFS, sync = true)
  static void rootfs() {}
}
