package dev.initcall.internal.run;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Import;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.Prerequisites;
import dev.initcall.internal.message.RunMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fills the parameters of initcalls, exit calls and values from the symbols that they import. */
public final class Imports {
  private Imports() {}

  /** Returns one argument for each import. A strong import's initcalls must have ended OK. */
  public static @Nullable Object[] arguments(RunState state, List<Import> imports) {
    @Nullable Object[] args = new Object[imports.size()];
    for (int i = 0; i < args.length; i++) {
      Parameter parameter = imports.get(i).parameter();
      Definition definition = imports.get(i).definition();
      Object value =
          definition == null ? null : Symbols.valueOf(state, parameter.symbol(), definition);
      args[i] =
          parameter.isKernel()
              ? state.kernel()
              : parameter.isWeak() ? Optional.ofNullable(value) : value;
    }
    return args;
  }

  /**
   * Records now what an exit call will use at shutdown. The exports that it imports may not have
   * been made by then, so their imports are recorded too.
   */
  public static void addUsesOfExitCall(RunState state, Entry exitCall) {
    Deque<Instance> users = new ArrayDeque<>(List.of(state.instanceOf(exitCall)));
    Set<Instance> seen = new HashSet<>();
    for (Instance user = users.poll(); user != null; user = users.poll()) {
      for (Import wanted : importsOf(user)) {
        if (wanted.definition() instanceof Definition.Exported exported) {
          Instance used = state.instanceOf(exported.entry());
          state.steps().addUse(user, used);
          if (seen.add(used)) {
            users.add(used);
          }
        }
      }
    }
  }

  /** Returns null if the exit call is skipped, because a strong import never started. */
  static @Nullable Object @Nullable [] forExitCall(RunState state, Entry exitCall) {
    Prerequisites prerequisites = Objects.requireNonNull(state.instanceOf(exitCall).prerequisites);
    String failure = whyNeverAvailable(state, prerequisites);
    if (failure != null) {
      Log.warning(RunMessage.SKIPPED.format("exit call " + exitCall, failure));
      return null;
    }
    for (Import wanted : prerequisites.imports()) {
      for (Entry producer : initcallsBehind(state, wanted)) {
        if (!state.hasSucceeded(producer)) {
          return null; // The boot stopped before that initcall, and has been reported.
        }
      }
    }
    return arguments(state, prerequisites.imports());
  }

  /** Throws if the value cannot be made, or not yet. */
  static @Nullable Object[] forValue(RunState state, Entry entry, Prerequisites prerequisites) {
    if (!prerequisites.problems().isEmpty()) {
      throw LinkProblems.exception(prerequisites.problems());
    }
    String failure = whyNeverAvailable(state, prerequisites);
    if (failure != null) {
      throw new IllegalStateException(failure);
    }
    for (Import wanted : prerequisites.imports()) {
      // Even a weak import must have ended, or the value would depend on when it was asked for.
      Entry producer =
          wanted.definition() instanceof Definition.Exported exported ? exported.producer() : null;
      if (producer != null && !state.hasSucceeded(producer) && state.failureOf(producer) == null) {
        throw new IllegalStateException(
            RunMessage.IMPORT_NOT_STARTED.format(entry, quoted(wanted), producer));
      }
    }
    return arguments(state, prerequisites.imports());
  }

  /** Returns which strong import needs an initcall that did not end OK, or null if none does. */
  static @Nullable String whyNeverAvailable(RunState state, Prerequisites prerequisites) {
    for (Import wanted : prerequisites.imports()) {
      for (Entry producer : initcallsBehind(state, wanted)) {
        String failure = state.failureOf(producer);
        if (failure != null) {
          return "it imports %s, which needs the initcall %s, and that %s"
              .formatted(quoted(wanted), producer, failure);
        }
      }
    }
    return null;
  }

  /** Follows strong imports through the exports that are not made yet, up to their initcalls. */
  private static List<Entry> initcallsBehind(RunState state, Import first) {
    List<Entry> initcalls = new ArrayList<>();
    Set<Entry> seen = new HashSet<>();
    Deque<Import> open = new ArrayDeque<>(List.of(first));
    for (Import wanted = open.poll(); wanted != null; wanted = open.poll()) {
      if (!wanted.parameter().isWeak()
          && wanted.definition() instanceof Definition.Exported exported
          && seen.add(exported.entry())) {
        Entry producer = exported.producer();
        Instance export = state.instanceOf(exported.entry());
        if (producer != null) {
          initcalls.add(producer);
        } else if (export.known() == null) {
          open.addAll(importsOf(export));
        }
      }
    }
    return initcalls;
  }

  private static List<Import> importsOf(Instance instance) {
    return instance.prerequisites == null ? List.of() : instance.prerequisites.imports();
  }

  private static String quoted(Import wanted) {
    return "the symbol \"" + wanted.parameter().symbol() + "\"";
  }
}
