package dev.initcall.internal.shutdown;

import java.net.URLClassLoader;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the end of a program whose host goes on without it, so that the JVM's exit comes too
 * late or never. Such hosts give no notice, so they are known by name and watched by a thread,
 * which lives only while there is something to shut down.
 */
final class ContainerWatch implements Runnable {
  static final String THREAD = "initcall-host-watch";

  private static final long LOOK_MILLIS = 100;

  /** How one kind of host ends a program. */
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

  /** Returns a watch if the calling thread runs in a host that needs one. */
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
    while (awaitNextLook()) {
      // The kernel may have shut down, and the host moved on, since this thread woke up.
      if (ending.hasCome() && isWatcher()) {
        ending.react();
        return;
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // An early look does no harm.
  private synchronized boolean awaitNextLook() {
    try {
      if (isWatcher()) {
        wait(LOOK_MILLIS);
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
