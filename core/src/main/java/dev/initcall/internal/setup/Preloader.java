package dev.initcall.internal.setup;

import dev.initcall.internal.boot.Boot;
import dev.initcall.internal.boot.CallResult;
import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Place;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Linker;
import dev.initcall.spi.EntryTable;
import java.util.Collections;

/**
 * Does on a second processor what a cold start will soon need: it has the loader open its jars, and
 * loads the classes of the later steps. It runs none of the program's code, and nothing waits for
 * it or depends on it.
 */
public final class Preloader extends Thread {
  private static boolean hasStarted;

  private final ClassLoader loader;

  private Preloader(ClassLoader loader) {
    super(null, null, "initcall-preloader", 0, false);
    this.loader = loader;
    setDaemon(true);
  }

  /**
   * Starts it once, unless a host owns the threads, or a linked start has the classes in its
   * archive.
   */
  public static synchronized void startIfUseful() {
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    if (!hasStarted
        && loader.equals(Preloader.class.getClassLoader())
        && System.getProperty("initcall.linked") == null
        && Runtime.getRuntime().availableProcessors() > 1) {
      hasStarted = true;
      new Preloader(loader).start();
    }
  }

  @Override
  public void run() {
    try {
      Collections.list(loader.getResources(TableFormat.LIST_FILE));
      Class<?>[] types = {
        Discovery.class,
        EntryTable.class,
        Place.class,
        Table.class,
        Row.class,
        LinkMap.class,
        Linker.class,
        Sections.class,
        Entry.class,
        Image.class,
        Boot.class,
        CallResult.class
      };
      for (Class<?> type : types) {
        // A class literal only loads a class; this verifies it too.
        Class.forName(type.getName(), true, loader);
      }
    } catch (Throwable e) {
      // The start meets the same fault, and reports it.
    }
  }
}
