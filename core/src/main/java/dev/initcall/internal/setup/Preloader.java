package dev.initcall.internal.setup;

import dev.initcall.internal.discover.SearchPath;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Linker;
import dev.initcall.internal.run.CallResult;
import java.util.Collections;

/**
 * Uses a second processor for what a cold boot will soon need. The JDK's first search for a
 * resource is slow, and so is loading our classes. This runs none of the program's code, and
 * nothing waits for it or depends on it.
 */
public final class Preloader extends Thread {
  private Preloader() {
    super(null, null, "initcall-preloader", 0, /* inheritThreadLocals= */ false);
    setDaemon(true);
  }

  /** Starts it, unless a container has loaded us, or a linked folder has our classes archived. */
  public static void startIfUseful() {
    if (ClassLoader.getSystemClassLoader().equals(Preloader.class.getClassLoader())
        && System.getProperty(Setup.LINKED) == null
        && Runtime.getRuntime().availableProcessors() > 1) {
      new Preloader().start();
    }
  }

  @Override
  public void run() {
    try {
      ClassLoader loader = ClassLoader.getSystemClassLoader();
      Collections.list(loader.getResources(TableFormat.LIST_FILE));
      Class<?>[] types = {
        Linker.class,
        Entry.class,
        Image.class,
        SearchPath.class,
        Row.class,
        Table.class,
        CallResult.class
      };
      for (Class<?> type : types) {
        // A class literal only loads a class. This verifies it too.
        Class.forName(type.getName(), /* initialize= */ true, loader);
      }
    } catch (Throwable e) {
      // The boot meets the same fault, and reports it.
    }
  }
}
