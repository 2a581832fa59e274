package dev.initcall.internal.shutdown;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.message.RunMessage;
import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/**
 * Notices that a web application was undeployed: its class loader no longer finds any resource. It
 * is too late for exit calls then, so this only warns. Tomcat lets a stopped application load no
 * class, not even of the JDK, so the warning is made ready beforehand.
 */
final class WebAppWatch extends ContainerWatch {
  private final URLClassLoader loader;
  private final String warning;

  private WebAppWatch(URLClassLoader loader, URL list) {
    this.loader = loader;
    warning =
        RunMessage.UNDEPLOYED_WHILE_UP.format(list.toString().replace(TableFormat.LIST_FILE, ""));
  }

  /** Returns null if warnings are off, or the application has no table whose loss would show. */
  static @Nullable WebAppWatch of(URLClassLoader loader) {
    URL list = loader.findResource(TableFormat.LIST_FILE);
    // Asking the logger also loads the classes that react needs.
    return list != null && Log.logger().isLoggable(System.Logger.Level.WARNING)
        ? new WebAppWatch(loader, list)
        : null;
  }

  @Override
  Thread newThread() {
    Thread thread = new Thread(null, this, THREAD, 0, /* inheritThreadLocals= */ false);
    thread.setDaemon(true);
    thread.setContextClassLoader(null); // Tomcat would report the thread as the application's leak.
    return thread;
  }

  @Override
  boolean hasProgramEnded() {
    try {
      return loader.findResource(TableFormat.LIST_FILE) == null;
    } catch (IllegalStateException stopped) {
      return true;
    }
  }

  @Override
  void react() {
    Log.logger().log(System.Logger.Level.WARNING, warning);
  }
}
