package dev.initcall;

import dev.initcall.link.Entry;
import java.lang.System.Logger.Level;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where warnings and failures go. A boot without any never loads the logging system. */
final class Log {
  private static final String LOGGER = "dev.initcall";
  private static final int MOST_CAUSES = 8;

  private Log() {}

  static void warning(String message) {
    System.getLogger(LOGGER).log(Level.WARNING, message);
  }

  static void failure(String message, @Nullable Throwable error) {
    if (ExitHook.jvmIsExiting()) {
      // Logging has a shutdown hook of its own, and may be gone.
      System.err.println("initcall: " + message);
      if (error != null) {
        error.printStackTrace(System.err);
      }
    } else {
      System.getLogger(LOGGER).log(Level.ERROR, message, error);
    }
  }

  static void stillRunning(long seconds, Map<Entry, Thread> running) {
    StringBuilder message = new StringBuilder("after " + seconds + " s, still waiting for");
    for (Map.Entry<Entry, Thread> call : running.entrySet()) {
      message.append("\n  ").append(call.getKey()).append(" on ").append(call.getValue().getName());
      for (StackTraceElement frame : call.getValue().getStackTrace()) {
        message.append("\n    at ").append(frame);
      }
    }
    warning(message.toString());
  }

  /** A throwable with its causes on one line: the cause of a failed initialiser is the news. */
  static String describe(Throwable error) {
    StringBuilder text = new StringBuilder();
    Throwable each = error;
    for (int depth = 0; each != null && depth < MOST_CAUSES; depth++) {
      text.append(depth == 0 ? "" : ", caused by ").append(textOf(each));
      each = each.getCause();
    }
    return text.toString();
  }

  /** Even a message that throws must not take the boot down. */
  private static String textOf(Throwable error) {
    try {
      return error.toString();
    } catch (RuntimeException e) {
      return error.getClass().getName();
    }
  }
}
