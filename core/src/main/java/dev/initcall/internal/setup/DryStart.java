package dev.initcall.internal.setup;

import dev.initcall.internal.boot.Boot;
import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Linker;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.util.List;

/**
 * What {@code initcall link} has the application's own core do, in a JVM that is started as {@code
 * run} would start it. Tools of other versions call {@link #run}, so its signature must stay.
 */
public final class DryStart {
  private DryStart() {}

  /** Links the image and boots an empty one, to load what a start needs. */
  public static void run() throws Exception {
    Setup setup = new Setup();
    setup.applyProperties();
    Host host = setup.open();
    host.image();

    Image empty = Linker.link(new Discovery(host.loader()), host.settings(), LinkMap.EMPTY, null);
    RunState state = new RunState(host, DryStart.class);
    Lifecycle lifecycle = new Lifecycle(state, true, null);
    lifecycle.beginBoot();
    try {
      // Handing out a boot parameter counts as a call, and so starts the watchdog.
      List<String> words = List.of("rehearsal");
      new Boot(lifecycle, state, words, List.of(), false, empty, LinkMap.EMPTY.with(empty)).run();
    } finally {
      lifecycle.endTurn(false);
    }
  }
}
