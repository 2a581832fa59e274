package dev.initcall.internal.boot;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.shutdown.Lifecycle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Walks the exit section during a boot: a class's exit calls fall due when it first starts. */
final class ExitCalls {
  private final Image image;
  private final Lifecycle lifecycle;
  private final Map<String, List<Entry>> notYetDue = new HashMap<>();

  /** Those of a class with no initcall fall due at once, and so run last. */
  ExitCalls(Image image, Lifecycle lifecycle) {
    this.image = image;
    this.lifecycle = lifecycle;
    Set<String> withInitcall = new HashSet<>();
    for (Entry initcall : image.initcalls()) {
      withInitcall.add(initcall.row().owner());
    }
    for (Entry exit : image.section(Sections.EXIT_CALLS)) {
      String owner = exit.row().owner();
      if (exit.isPresent() && withInitcall.contains(owner)) {
        List<Entry> ofOwner = notYetDue.getOrDefault(owner, new ArrayList<>());
        ofOwner.add(exit);
        notYetDue.put(owner, ofOwner);
      } else if (exit.isPresent()) {
        lifecycle.steps().pushExitCall(image, exit);
      }
    }
  }

  synchronized void started(Entry initcall) {
    List<Entry> due = notYetDue.remove(initcall.row().owner());
    if (due != null) {
      for (Entry exit : due) {
        lifecycle.steps().pushExitCall(image, exit);
      }
    }
  }
}
