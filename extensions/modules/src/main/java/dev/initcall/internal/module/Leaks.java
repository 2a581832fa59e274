package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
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

  /** How the names begin of those shared threads that the JDK does not put in its own group. */
  private static final List<String> SHARED_THREADS =
      List.of("CompletableFutureDelayScheduler", "ForkJoinPool.commonPool-", "AWT-EventQueue-");

  /** Before this release, a thread keeps the protection domains of the code that started it. */
  private static final int FIRST_JDK_THAT_FORGETS_STARTERS = 24;

  private Leaks() {}

  /** Logs a warning for each culprit. It removes nothing, since others may need it. */
  static void report(List<LinkedModule> modules) {
    Map<Thread, LinkedModule> threads = threadsLeftBy(modules);
    for (LinkedModule module : modules) {
      ModuleLoader loader = module.loader;
      List<String> culprits = new ArrayList<>();
      threads.forEach(
          (thread, owner) -> {
            if (owner.equals(module) && !takeBackIfShared(thread, loader)) {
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
  private static Map<Thread, LinkedModule> threadsLeftBy(List<LinkedModule> modules) {
    Map<Thread, LinkedModule> suspects = new LinkedHashMap<>();
    Thread.getAllStackTraces()
        .forEach(
            (thread, stack) -> {
              for (LinkedModule module : modules) {
                if (belongsTo(module, thread, stack)) {
                  suspects.put(thread, module);
                }
              }
            });
    try (Poller poller = new Poller(suspects)) {
      for (int look = 0; look < LOOKS && !suspects.isEmpty(); look++) {
        poller.pause();
        suspects
            .entrySet()
            .removeIf(
                each -> !belongsTo(each.getValue(), each.getKey(), each.getKey().getStackTrace()));
      }
    }
    return suspects;
  }

  private static boolean belongsTo(LinkedModule module, Thread thread, StackTraceElement[] stack) {
    ModuleLoader loader = module.loader;
    if (!thread.isAlive()
        || thread.equals(Thread.currentThread())
        || thread.getName().startsWith("initcall-")) {
      return false;
    }
    if (loader.equals(thread.getClass().getClassLoader())) {
      return true;
    }
    ClassLoader context = thread.getContextClassLoader();
    if (context instanceof ModuleLoader) {
      return loader.equals(context) && !isMakingValue(stack);
    }
    // A frame names only the loader's name, which the new version has too.
    return !module.wasReplaced && startsIn(loader, stack);
  }

  /** A thread that makes an entry's value has that module's context loader only for that long. */
  private static boolean isMakingValue(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .anyMatch(frame -> frame.getClassName().equals(Instance.class.getName()));
  }

  /**
   * Returns whether the thread is one that the JDK keeps for everyone, and that has only inherited
   * the module's loader. The module cannot end it, so it gets the host's loader instead.
   */
  private static boolean takeBackIfShared(Thread thread, ModuleLoader loader) {
    ThreadGroup group = thread.getThreadGroup();
    boolean isShared =
        (group != null && group.getParent() == null)
            || SHARED_THREADS.stream().anyMatch(thread.getName()::startsWith);
    if (!isShared || startsIn(loader, thread.getStackTrace())) {
      return false;
    }
    thread.setContextClassLoader(loader.getParent());
    if (Runtime.version().feature() < FIRST_JDK_THAT_FORGETS_STARTERS) {
      Log.warning(ModuleMessage.MODULE_KEPT_BY_JDK.format(loader.files.name(), thread.getName()));
    }
    return true;
  }

  /** Returns whether the first code that the thread ran, outside the JDK, is the module's. */
  private static boolean startsIn(ModuleLoader loader, StackTraceElement[] stack) {
    for (int i = stack.length - 1; i >= 0; i--) {
      if (!"java.base".equals(stack[i].getModuleName())) {
        // The loader's name is not enough, since the JDK calls the class path's loader "app".
        Class<?> type = loader.known(stack[i].getClassName().replaceFirst("\\$\\$Lambda.*", ""));
        return loader.files.name().equals(stack[i].getClassLoaderName())
            && type != null
            && loader.equals(type.getClassLoader());
      }
    }
    return false;
  }
}
