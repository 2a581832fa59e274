package dev.initcall.internal.jvm;

import dev.initcall.internal.message.LoadFailure;
import dev.initcall.internal.message.RunMessage;
import java.lang.System.Logger.Level;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Where warnings and failures go. A boot without any never loads the logging system. */
public final class Log {
  private static final String LOGGER = "dev.initcall";
  private static final int MOST_CAUSES = 8;

  private Log() {}

  public static System.Logger logger() {
    return System.getLogger(LOGGER);
  }

  public static void warning(String message) {
    write(Level.WARNING, message, null);
  }

  public static void failure(String message, @Nullable Throwable error) {
    write(Level.ERROR, message, error);
  }

  /** Warns that some work has taken long, and shows where its thread stands. */
  public static void stillRunning(String work, Thread thread, long nanos) {
    StringBuilder where = new StringBuilder(work + " on " + thread.getName());
    for (StackTraceElement frame : thread.getStackTrace()) {
      where.append("\n    at ").append(frame);
    }
    warning(RunMessage.STILL_RUNNING.format(TimeUnit.NANOSECONDS.toSeconds(nanos), where));
  }

  /** Puts a throwable and its causes on one line, since the root cause often says the most. */
  public static String describe(Throwable error) {
    StringBuilder text = new StringBuilder();
    Throwable each = error;
    for (int depth = 0; each != null && depth < MOST_CAUSES; depth++) {
      String part = textOf(each);
      // Many exceptions quote their cause already.
      if (depth == 0 || text.indexOf(part) < 0) {
        text.append(depth == 0 ? "" : ", caused by ").append(part);
      }
      each = each.getCause();
    }
    String why = LoadFailure.explain(error);
    return why == null || text.indexOf(why) >= 0 ? text.toString() : text + ": " + why;
  }

  /** Never throws: a logger that an exit call has stopped must not stop the shutdown. */
  private static void write(Level level, String message, @Nullable Throwable error) {
    // Logging has a shutdown hook of its own, so it may be gone once the JVM is exiting.
    if (!ExitHook.jvmIsExiting()) {
      try {
        logger().log(level, message, error);
        return;
      } catch (Throwable e) {
        System.err.println("initcall: the logger threw " + describe(e));
      }
    }
    System.err.println("initcall: " + message);
    try {
      if (error != null) {
        error.printStackTrace(System.err);
      }
    } catch (Throwable e) {
      System.err.println(describe(error));
    }
  }

  /** Returns the throwable's own text, even if its {@code toString} throws. */
  public static String textOf(Throwable error) {
    try {
      return error.toString();
    } catch (Throwable e) {
      return error.getClass().getName();
    }
  }
}
