package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** Warns of what a stopped module has left behind that keeps its class loader alive. */
final class Leaks {
  /** A pool that was shut down but not awaited gets half a second to end. */
  private static final int LOOKS = 20;

  /** How the names begin of those shared threads that the JDK does not put in its own group. */
  private static final List<String> SHARED_THREADS =
      List.of("CompletableFutureDelayScheduler", "ForkJoinPool.commonPool-", "AWT-EventQueue-");

  private Leaks() {}

  /** Logs a warning for each culprit. It ends and removes nothing, since others may need it. */
  static void report(LinkedModule module) {
    List<String> culprits = JdkRegistrations.of(module.loader);
    for (Thread thread : threadsLeftBy(module)) {
      if (isSharedByJdk(thread) && !runsCodeOf(module, thread)) {
        // The thread has only inherited the loader, and the module cannot end it.
        thread.setContextClassLoader(module.loader.getParent());
      } else {
        culprits.add("the thread \"" + thread.getName() + "\" running");
      }
    }
    culprits.forEach(what -> Log.warning(ModuleMessage.MODULE_LEAK.format(module.name(), what)));
    // The JDK's cache would keep bundles, and so their loader, until memory runs short.
    ResourceBundle.clearCache(module.loader);
  }

  /** Returns the threads that belong to a module at every look, and so not only for a moment. */
  private static List<Thread> threadsLeftBy(LinkedModule module) {
    List<Thread> suspects = new ArrayList<>(Thread.getAllStackTraces().keySet());
    suspects.removeIf(thread -> !belongsTo(module, thread));
    try (Poller poller = new Poller(suspects)) {
      for (int look = 0; look < LOOKS && !suspects.isEmpty(); look++) {
        poller.pause();
        suspects.removeIf(thread -> !belongsTo(module, thread));
      }
    }
    return suspects;
  }

  private static boolean belongsTo(LinkedModule module, Thread thread) {
    return thread.isAlive()
        && !thread.equals(Thread.currentThread())
        && !thread.getName().startsWith("initcall-")
        && (module.loader.equals(thread.getClass().getClassLoader())
            || module.loader.equals(thread.getContextClassLoader())
            || runsCodeOf(module, thread));
  }

  /** A frame gives only the name of its loader, so this cannot tell two versions apart. */
  private static boolean runsCodeOf(LinkedModule module, Thread thread) {
    return !module.wasReplaced
        && Stream.of(thread.getStackTrace())
            .filter(frame -> module.name().equals(frame.getClassLoaderName()))
            .anyMatch(frame -> module.loader.hasDefined(frame.getClassName()));
  }

  private static boolean isSharedByJdk(Thread thread) {
    ThreadGroup group = thread.getThreadGroup();
    return (group != null && group.getParent() == null)
        || SHARED_THREADS.stream().anyMatch(thread.getName()::startsWith);
  }
}
