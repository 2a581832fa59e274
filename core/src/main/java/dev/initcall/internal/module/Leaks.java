package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.ModuleMessage;
import dev.initcall.internal.run.Instance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.TimeUnit;

/** Warns of what a stopped module has left behind that keeps its class loader alive. */
final class Leaks {
  /** A pool that was shut down but not awaited needs a moment to end. */
  private static final long THREAD_GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private Leaks() {}

  /**
   * Logs a warning for each culprit. It takes nothing away, since it cannot know who else needs it.
   *
   * @param replaced whether requests may still be running the modules' code, which is no leak
   */
  static void report(List<LinkedModule> modules, boolean replaced) {
    Map<Thread, StackTraceElement[]> threads = Thread.getAllStackTraces();
    long deadline = System.nanoTime() + THREAD_GRACE_NANOS;
    for (LinkedModule module : modules) {
      ModuleLoader loader = module.loader;
      List<String> culprits = new ArrayList<>();
      threads.forEach(
          (thread, stack) -> {
            if (belongsTo(loader, thread, stack, replaced) && outlasts(thread, deadline)) {
              culprits.add("the thread \"" + thread.getName() + "\" running");
            }
          });
      culprits.addAll(JdkRegistrations.of(loader));
      for (String culprit : culprits) {
        Log.warning(ModuleMessage.MODULE_LEAK.format(module.name(), culprit));
      }
      // The JDK's cache would keep bundles, and so their loader, until memory runs short.
      ResourceBundle.clearCache(loader);
    }
  }

  private static boolean belongsTo(
      ModuleLoader loader, Thread thread, StackTraceElement[] stack, boolean replaced) {
    if (thread.equals(Thread.currentThread()) || thread.getName().startsWith("initcall-")) {
      return false;
    }
    ClassLoader context = thread.getContextClassLoader();
    if (loader.equals(thread.getClass().getClassLoader())) {
      return true;
    }
    if (context instanceof ModuleLoader) {
      // A reader that is making a value has its module's context loader only for that long.
      return loader.equals(context)
          && Arrays.stream(stack)
              .noneMatch(frame -> frame.getClassName().equals(Instance.class.getName()));
    }
    // A frame names only the loader's name, which the new version has too.
    return !replaced && startsIn(loader, stack);
  }

  /** Returns whether the first code that the thread ran, outside the JDK, is the module's. */
  private static boolean startsIn(ModuleLoader loader, StackTraceElement[] stack) {
    for (int i = stack.length - 1; i >= 0; i--) {
      if (!"java.base".equals(stack[i].getModuleName())) {
        return loader.files.name().equals(stack[i].getClassLoaderName());
      }
    }
    return false;
  }

  private static boolean outlasts(Thread thread, long deadline) {
    try {
      TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return thread.isAlive();
  }
}
