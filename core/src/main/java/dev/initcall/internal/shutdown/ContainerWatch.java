package dev.initcall.internal.shutdown;

import java.net.URLClassLoader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Notices the end of a program that runs inside a container, such as Maven or Tomcat. There the JVM
 * exits too late for our shutdown hook, or never. A container gives no notice, so it is recognised
 * by its class names and polled by a thread. That thread lives only while there is something to
 * shut down.
 */
abstract class ContainerWatch implements Runnable {
  static final String THREAD = "initcall-host-watch";

  private static final long POLL_MILLIS = 100;

  private @Nullable Thread watcher;

  /** Returns a watch if the calling thread runs in a container that needs one, else null. */
  static @Nullable ContainerWatch of(Lifecycle lifecycle, ClassLoader kernelLoader) {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    for (; group != null; group = group.getParent()) {
      if (group.getClass().getName().startsWith("org.codehaus.mojo.exec.")) {
        return new ExecJavaWatch(group, lifecycle);
      }
    }
    for (ClassLoader loader = kernelLoader; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader webApp
          && loader.getClass().getName().toLowerCase(Locale.ROOT).endsWith("webappclassloader")) {
        return WebAppWatch.of(webApp);
      }
    }
    return null;
  }

  /** Returns the thread that runs this watch, not yet started. */
  abstract Thread newThread();

  abstract boolean hasProgramEnded();

  abstract void react();

  synchronized void setWatching(boolean wanted) {
    if (!wanted) {
      watcher = null;
      notifyAll();
    } else if (watcher == null) {
      watcher = newThread();
      watcher.start();
    }
  }

  @Override
  public void run() {
    while (awaitNextPoll()) {
      // The kernel may have shut down, and the container moved on, since this thread woke up.
      if (hasProgramEnded() && isWatcher()) {
        react();
        return;
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // An early poll does no harm.
  private synchronized boolean awaitNextPoll() {
    try {
      if (isWatcher()) {
        wait(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      // A program may interrupt all the threads of its group, and still needs its exit calls.
    }
    return isWatcher();
  }

  private synchronized boolean isWatcher() {
    return Thread.currentThread().equals(watcher);
  }
}
