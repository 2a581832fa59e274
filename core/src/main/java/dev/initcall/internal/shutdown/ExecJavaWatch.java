package dev.initcall.internal.shutdown;

/**
 * Notices the end of a program under {@code mvn exec:java}. Maven joins the threads of the
 * program's group that are not daemons, and then closes its class loader, after which an exit call
 * could load no class. So the watching thread is one of those, and shuts down when it is the last.
 */
final class ExecJavaWatch extends ContainerWatch {
  private final ThreadGroup group;
  private final Lifecycle lifecycle;

  ExecJavaWatch(ThreadGroup group, Lifecycle lifecycle) {
    this.group = group;
    this.lifecycle = lifecycle;
  }

  @Override
  Thread newThread() {
    Thread thread = new Thread(group, this, THREAD, 0, /* inheritThreadLocals= */ false);
    thread.setDaemon(false);
    return thread;
  }

  @Override
  boolean hasProgramEnded() {
    boolean seemsEnded = !isProgramRunning();
    // One listing can miss a thread that starts just as its parent ends, so this lists twice.
    return seemsEnded && !isProgramRunning();
  }

  @Override
  void react() {
    lifecycle.close();
  }

  private boolean isProgramRunning() {
    Thread[] threads = new Thread[group.activeCount() + 1];
    int count = group.enumerate(threads);
    for (int i = 0; i < count; i++) {
      if (!threads[i].isDaemon() && !threads[i].getName().equals(THREAD)) {
        return true;
      }
    }
    return count == threads.length; // More threads may have started than the array holds.
  }
}
