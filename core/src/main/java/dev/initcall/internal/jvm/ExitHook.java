package dev.initcall.internal.jvm;

/** Closes something when the JVM exits, for as long as it is installed. */
public final class ExitHook extends Thread {
  private final AutoCloseable target;
  private boolean installed;

  /** A module's code must not call this, because a thread keeps the loaders of its creators. */
  public ExitHook(AutoCloseable target) {
    super(rootGroup(), null, "initcall-shutdown", 0, false);
    this.target = target;
    setContextClassLoader(null);
  }

  /** A host may destroy the group of its guest's threads, and no thread can start in it then. */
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
