package logging;

import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.InitLevel;
import java.util.logging.LogManager;
import java.util.logging.Logger;

public class KeepHandlers extends LogManager {
  /** The JDK makes the root logger's handlers on first use, but no longer once it is exiting. */
  @InitCall(level = InitLevel.EARLY)
  static void openHandlers() {
    Logger.getLogger("").getHandlers();
  }

  @Override
  public void reset() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
    } catch (IllegalStateException exiting) {
      return; // The JVM refuses that call only while it exits.
    }
    super.reset();
  }
}
