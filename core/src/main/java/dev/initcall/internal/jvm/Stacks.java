package dev.initcall.internal.jvm;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells from a thread's stack what it is in the middle of. */
public final class Stacks {
  private Stacks() {}

  /** Returns whether the thread is inside {@code System.exit}, from which it never returns. */
  public static boolean isInExit(Thread thread) {
    return isIn(thread, "java.lang.Shutdown", "exit");
  }

  /** Returns the classes whose static initialisers the calling thread is in, innermost first. */
  public static List<String> classesBeingInitialised() {
    List<String> classes = new ArrayList<>();
    for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>")) {
        classes.add(frame.getClassName());
      }
    }
    return classes;
  }

  /** Returns whether the calling thread is in a method of a class, or of one nested in it. */
  public static boolean isInClass(String canonicalName) {
    for (StackTraceElement frame : Thread.currentThread().getStackTrace()) {
      String name = frame.getClassName().replace('$', '.') + ".";
      if (name.startsWith(canonicalName.replace('$', '.') + ".")) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a thread has called {@code System.exit} from inside a static initialiser. */
  public static boolean isExitInsideInitialiser() {
    for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
      for (StackTraceElement frame : thread.getValue()) {
        if (frame.getMethodName().equals("<clinit>") && isInExit(thread.getKey())) {
          return true;
        }
      }
    }
    return false;
  }

  public static boolean holdsAMonitor(Thread thread) {
    try {
      ThreadInfo info =
          ManagementFactory.getThreadMXBean()
              .getThreadInfo(new long[] {thread.getId()}, true, false)[0];
      return info != null && info.getLockedMonitors().length > 0;
    } catch (LinkageError e) {
      return false; // This runtime image was made without java.management.
    }
  }

  static boolean isInJoin(Thread thread) {
    return isIn(thread, "java.lang.Thread", "join");
  }

  static boolean isIn(Thread thread, String type, String method) {
    for (StackTraceElement frame : thread.getStackTrace()) {
      if (frame.getClassName().equals(type) && frame.getMethodName().equals(method)) {
        return true;
      }
    }
    return false;
  }
}
