package dev.initcall.internal.boot;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.metadata.DeclaringClasses;
import dev.initcall.internal.run.Imports;
import dev.initcall.internal.run.Instance;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.ShutdownClasses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds the exit calls of a class to the stack of steps when its first initcall has ended OK. */
final class ExitCalls {
  private final RunState state;

  // Both maps are keyed by the name of a class that has exit calls.
  private final Map<String, List<Entry>> notYetAdded = new HashMap<>();
  private final Map<String, List<Instance>> entriesOfClass = new HashMap<>();

  /** Adds those of the classes that have no initcall at once, so that they run last. */
  ExitCalls(Image image, RunState state) {
    this.state = state;
    List<Entry> exitCalls = new ArrayList<>();
    for (Entry exitCall : image.section(Sections.EXIT_CALLS)) {
      if (exitCall.isPresent()) {
        exitCalls.add(exitCall);
        entriesOfClass.put(exitCall.row().owner(), new ArrayList<>());
      }
    }
    for (Entry entry : image.entries()) {
      List<Instance> ofClass = entriesOfClass.get(entry.row().owner());
      if (ofClass != null) {
        ofClass.add(state.instanceOf(entry));
        if (entry.slot() != Sections.NO_SLOT) {
          notYetAdded.put(entry.row().owner(), new ArrayList<>());
        }
      }
    }
    for (Entry exitCall : exitCalls) {
      List<Entry> waiting = notYetAdded.get(exitCall.row().owner());
      if (waiting != null) {
        waiting.add(exitCall);
      } else {
        add(exitCall);
      }
    }
  }

  synchronized void started(Entry initcall) {
    List<Entry> waiting = notYetAdded.remove(initcall.row().owner());
    for (Entry exitCall : waiting == null ? List.<Entry>of() : waiting) {
      add(exitCall);
    }
  }

  private void add(Entry exitCall) {
    if (exitCall.row().hasParameters()) {
      Imports.addUsesOfExitCall(state, exitCall);
      ShutdownClasses.loadForImports();
    }
    try {
      // A deployment may overwrite the class's jar before the shutdown.
      DeclaringClasses.of(exitCall.table(), exitCall.index());
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      // The step meets the same fault, and reports it.
    }
    List<Instance> ofClass = Objects.requireNonNull(entriesOfClass.get(exitCall.row().owner()));
    state.steps().addExitCall(exitCall, state.instanceOf(exitCall), ofClass);
  }
}
