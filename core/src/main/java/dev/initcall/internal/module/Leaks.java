package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.message.ModuleMessage;
import dev.initcall.internal.run.Instance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;

/** Warns of what a stopped module has left behind that keeps its class loader alive. */
final class Leaks {
  /** A pool that was shut down but not awaited gets half a second to end. */
  private static final int LOOKS = 20;

  private Leaks() {}

  /**
   * Logs a warning for each culprit. It takes nothing away, since it cannot know who else needs it.
   *
   * @param replaced whether requests may still be running the modules' code, which is no leak
   */
  static void report(List<LinkedModule> modules, boolean replaced) {
    Map<Thread, ModuleLoader> threads = threadsLeftBy(modules, replaced);
    for (LinkedModule module : modules) {
      ModuleLoader loader = module.loader;
      List<String> culprits = new ArrayList<>();
      threads.forEach(
          (thread, owner) -> {
            if (owner.equals(loader)) {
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

  /**
   * Returns the threads that belong to a module at every look. One look proves nothing: a thread's
   * stack and its context loader cannot be read at the same moment.
   */
  private static Map<Thread, ModuleLoader> threadsLeftBy(
      List<LinkedModule> modules, boolean replaced) {
    Map<Thread, ModuleLoader> suspects = new LinkedHashMap<>();
    Thread.getAllStackTraces()
        .forEach(
            (thread, stack) -> {
              for (LinkedModule module : modules) {
                if (belongsTo(module.loader, thread, stack, replaced)) {
                  suspects.put(thread, module.loader);
                }
              }
            });

    try (Poller poller = new Poller(suspects)) {
      for (int look = 0; look < LOOKS && !suspects.isEmpty(); look++) {
        poller.pause();
        suspects
            .entrySet()
            .removeIf(
                each ->
                    !belongsTo(
                        each.getValue(), each.getKey(), each.getKey().getStackTrace(), replaced));
      }
    }
    return suspects;
  }

  private static boolean belongsTo(
      ModuleLoader loader, Thread thread, StackTraceElement[] stack, boolean replaced) {
    if (!thread.isAlive()
        || thread.equals(Thread.currentThread())
        || thread.getName().startsWith("initcall-")) {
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
}
