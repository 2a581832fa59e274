package dev.initcall.internal.jvm;

/** Closes something when the JVM exits, for as long as it is installed. */
public final class ExitHook extends Thread {
  private final AutoCloseable target;
  private boolean installed;

  /**
   * This must not be called from a module's code: a new thread keeps the class loaders of the code
   * that made it in memory.
   */
  public ExitHook(AutoCloseable target) {
    super(rootGroup(), null, "initcall-shutdown", 0, /* inheritThreadLocals= */ false);
    this.target = target;
    setContextClassLoader(null);
  }

  /**
   * Maven may destroy the thread group of a program that it ran, and no thread can start in that
   * group afterwards.
   */
  private static ThreadGroup rootGroup() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    return group;
  }

  public static boolean jvmIsExiting() {
    try {
      // The JVM has no query for this, but it refuses changes to its hooks while it exits.
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException e) {
      return true;
    }
  }

  /** Adds or removes the hook. Once the JVM is exiting, it stays as it is. */
  public void setInstalled(boolean wanted) {
    try {
      if (wanted && !installed) {
        Runtime.getRuntime().addShutdownHook(this);
      } else if (!wanted && installed) {
        Runtime.getRuntime().removeShutdownHook(this);
      }
      installed = wanted;
    } catch (IllegalStateException exiting) {
      // The caller learns of the exit from jvmIsExiting.
    }
  }

  public boolean isInstalled() {
    return installed;
  }

  @Override
  public void run() {
    try {
      target.close();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
