package dev.initcall;

import dev.initcall.link.Entry;
import dev.initcall.link.Image;
import dev.initcall.rules.TableFormat;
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
  private final ClassLoader loader;
  private final Map<String, List<Entry>> notYetDue = new HashMap<>();

  /** Those of a class with no initcall fall due at once, and so run last. */
  ExitCalls(Image image, Lifecycle lifecycle, ClassLoader loader) {
    this.image = image;
    this.lifecycle = lifecycle;
    this.loader = loader;
    Set<String> withInitcall = new HashSet<>();
    for (Entry initcall : image.initcalls()) {
      withInitcall.add(initcall.row().owner());
    }
    for (Entry exit : image.section(TableFormat.EXIT_SECTION)) {
      String owner = exit.row().owner();
      if (exit.isPresent() && withInitcall.contains(owner)) {
        List<Entry> ofOwner = notYetDue.getOrDefault(owner, new ArrayList<>());
        ofOwner.add(exit);
        notYetDue.put(owner, ofOwner);
      } else if (exit.isPresent()) {
        lifecycle.shutdown().addExitCall(image, exit, loader);
      }
    }
  }

  synchronized void started(Entry initcall) {
    List<Entry> due = notYetDue.remove(initcall.row().owner());
    if (due != null) {
      for (Entry exit : due) {
        lifecycle.shutdown().addExitCall(image, exit, loader);
      }
    }
  }
}
