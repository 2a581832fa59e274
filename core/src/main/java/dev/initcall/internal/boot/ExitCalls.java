package dev.initcall.internal.boot;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.run.Imports;
import dev.initcall.internal.run.Instance;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.ShutdownClasses;
import java.lang.constant.Constable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
        if (!isConstant(entry)) {
          ofClass.add(state.instanceOf(entry));
        }
        if (entry.row().isInitcall()) {
          notYetAdded.put(entry.row().owner(), new ArrayList<>());
        }
      }
    }
    for (Entry exitCall : exitCalls) {
      List<Entry> waiting = notYetAdded.get(exitCall.row().owner());
      if (waiting != null) {
        waiting.add(exitCall);
      } else {
        add(exitCall, null);
      }
    }
  }

  synchronized void started(Entry initcall) {
    List<Entry> waiting = notYetAdded.remove(initcall.row().owner());
    for (Entry exitCall : waiting == null ? List.<Entry>of() : waiting) {
      add(exitCall, state.instanceOf(initcall));
    }
  }

  /** An exit call cannot end a field that holds a string, a number or an enum's constant. */
  private static boolean isConstant(Entry entry) {
    String name = entry.row().type();
    if (name == null
        || entry.row().isClass()
        || entry.ownInitcall() != null
        || !entry.isPresent()) {
      return false;
    }
    Class<?> type = entry.type(name);
    return type != null && Constable.class.isAssignableFrom(type);
  }

  private void add(Entry exitCall, @Nullable Instance initcall) {
    if (exitCall.row().hasParameters()) {
      Imports.addUsesOfExitCall(state, exitCall);
      ShutdownClasses.loadForImports();
    }
    try {
      // A deployment may overwrite the class's jar before the shutdown.
      exitCall.declaringClass();
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      // The step meets the same fault, and reports it.
    }
    List<Instance> ofClass = Objects.requireNonNull(entriesOfClass.get(exitCall.row().owner()));
    state.steps().addExitCall(exitCall, state.instanceOf(exitCall), initcall, ofClass);
  }
}
