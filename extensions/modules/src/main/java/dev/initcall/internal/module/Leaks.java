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
  private static final int POLLS = 20;

  /** How the names begin of those shared threads that the JDK does not put in its own group. */
  private static final List<String> SHARED_THREADS =
      List.of("CompletableFutureDelayScheduler", "ForkJoinPool.commonPool-", "AWT-EventQueue-");

  private final LinkedModule module;

  /** A frame gives only the name of its loader, so frames cannot tell two versions apart. */
  private final boolean hasOtherVersion;

  Leaks(LinkedModule stopped, ModuleSnapshot running) {
    module = stopped;
    LinkedModule namesake = running.named(stopped.name());
    hasOtherVersion = stopped.wasReplaced || (namesake != null && !namesake.equals(stopped));
  }

  /** Logs a warning for each thing left. It ends and removes nothing, since others may need it. */
  void report() {
    List<String> culprits = JdkRegistrations.of(module.loader);
    for (Thread thread : threadsLeft()) {
      if (isSharedByJdk(thread) && !runsModuleCode(thread)) {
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

  /** Returns the threads that still belong to the module after all {@link #POLLS}. */
  private List<Thread> threadsLeft() {
    List<Thread> suspects = new ArrayList<>(Thread.getAllStackTraces().keySet());
    suspects.removeIf(thread -> !belongsToModule(thread));
    try (Poller poller = new Poller(suspects)) {
      for (int poll = 0; poll < POLLS && !suspects.isEmpty(); poll++) {
        poller.pause();
        suspects.removeIf(thread -> !belongsToModule(thread));
      }
    }
    return suspects;
  }

  private boolean belongsToModule(Thread thread) {
    return thread.isAlive()
        && !thread.equals(Thread.currentThread())
        && !thread.getName().startsWith("initcall-")
        && (module.loader.equals(thread.getClass().getClassLoader())
            || module.loader.equals(thread.getContextClassLoader())
            || runsModuleCode(thread));
  }

  private boolean runsModuleCode(Thread thread) {
    return !hasOtherVersion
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
