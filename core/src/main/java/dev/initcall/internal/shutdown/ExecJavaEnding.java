package dev.initcall.internal.shutdown;

/**
 * The end of a program under {@code mvn exec:java}. Maven joins the threads of the program's group
 * that are not daemons, and then closes its class loader, after which an exit call could load no
 * class. So the watching thread is one of those, and shuts down when it is the last.
 */
final class ExecJavaEnding implements ContainerWatch.Ending {
  private final ThreadGroup group;
  private final Lifecycle lifecycle;

  ExecJavaEnding(ThreadGroup group, Lifecycle lifecycle) {
    this.group = group;
    this.lifecycle = lifecycle;
  }

  @Override
  public Thread newThread(Runnable watch) {
    Thread thread =
        new Thread(group, watch, ContainerWatch.THREAD, 0, /* inheritThreadLocals= */ false);
    thread.setDaemon(false);
    return thread;
  }

  @Override
  public boolean hasCome() {
    boolean seemsEnded = !isProgramRunning();
    // One listing can miss a thread that starts just as its parent ends, so this lists twice.
    return seemsEnded && !isProgramRunning();
  }

  @Override
  public void react() {
    lifecycle.close();
  }

  private boolean isProgramRunning() {
    Thread[] threads = new Thread[group.activeCount() + 1];
    int count = group.enumerate(threads);
    for (int i = 0; i < count; i++) {
      if (!threads[i].isDaemon() && !threads[i].getName().equals(ContainerWatch.THREAD)) {
        return true;
      }
    }
    return count == threads.length; // More threads may have started than the array holds.
  }
}
