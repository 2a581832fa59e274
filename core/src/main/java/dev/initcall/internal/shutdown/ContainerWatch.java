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
final class ContainerWatch implements Runnable {
  static final String THREAD = "initcall-host-watch";

  private static final long POLL_MILLIS = 100;

  /** How one kind of container ends a program. */
  interface Ending {
    /** Returns the thread that looks for this ending, not yet started. */
    Thread newThread(Runnable watch);

    boolean hasCome();

    void react();
  }

  private final Ending ending;
  private @Nullable Thread watcher;

  private ContainerWatch(Ending ending) {
    this.ending = ending;
  }

  /** Returns a watch if the calling thread runs in a container that needs one, else null. */
  static @Nullable ContainerWatch of(Lifecycle lifecycle, ClassLoader kernelLoader) {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    for (; group != null; group = group.getParent()) {
      if (group.getClass().getName().startsWith("org.codehaus.mojo.exec.")) {
        return new ContainerWatch(new ExecJavaEnding(group, lifecycle));
      }
    }
    for (ClassLoader loader = kernelLoader; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader webApp
          && loader.getClass().getName().toLowerCase(Locale.ROOT).endsWith("webappclassloader")) {
        Undeployment undeployment = Undeployment.of(webApp);
        return undeployment == null ? null : new ContainerWatch(undeployment);
      }
    }
    return null;
  }

  synchronized void setWatching(boolean wanted) {
    if (!wanted) {
      watcher = null;
      notifyAll();
    } else if (watcher == null) {
      watcher = ending.newThread(this);
      watcher.start();
    }
  }

  @Override
  public void run() {
    while (awaitNextPoll()) {
      // The kernel may have shut down, and the container moved on, since this thread woke up.
      if (ending.hasCome() && isWatcher()) {
        ending.react();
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
