package dev.initcall.internal.run;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Import;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.message.RunMessage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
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
    Deque<Entry> users = new ArrayDeque<>(List.of(exitCall));
    Set<Entry> seen = new HashSet<>();
    for (Entry user = users.poll(); user != null; user = users.poll()) {
      for (Import wanted : importsOf(user)) {
        if (wanted.definition() instanceof Definition.Exported exported) {
          state.steps().addUse(state.instanceOf(user), state.instanceOf(exported.entry()));
          if (seen.add(exported.entry())) {
            users.add(exported.entry());
          }
        }
      }
    }
  }

  /** Returns null if the exit call is skipped, because a strong import never started. */
  static @Nullable Object @Nullable [] forExitCall(RunState state, Entry exitCall) {
    String failure = whyNeverAvailable(exitCall);
    if (failure != null) {
      Log.warning(RunMessage.SKIPPED.format("exit call " + exitCall, failure));
      return null;
    }
    for (Import wanted : importsOf(exitCall)) {
      for (Entry producer : wanted.producers(/* weakToo= */ false)) {
        if (!producer.hasSucceeded()) {
          return null; // The boot stopped before that initcall, and has been reported.
        }
      }
    }
    return arguments(state, importsOf(exitCall));
  }

  /** Throws if the value cannot be made, or not yet. */
  static @Nullable Object[] forValue(RunState state, Entry entry) {
    if (!entry.primary().importProblems().isEmpty()) {
      throw LinkProblems.exception(entry.primary().importProblems());
    }
    String failure = whyNeverAvailable(entry);
    if (failure != null) {
      throw new IllegalStateException(failure);
    }
    for (Import wanted : importsOf(entry)) {
      // Even a weak import must have ended, or the value would depend on when it was asked for.
      Entry producer =
          wanted.definition() instanceof Definition.Exported exported ? exported.producer() : null;
      if (producer != null && !producer.hasSucceeded() && producer.failure() == null) {
        throw new IllegalStateException(
            RunMessage.IMPORT_NOT_STARTED.format(entry, wanted, producer));
      }
    }
    return arguments(state, importsOf(entry));
  }

  /** Returns which strong import needs an initcall that did not end OK, or null if none does. */
  static @Nullable String whyNeverAvailable(Entry entry) {
    for (Import wanted : importsOf(entry)) {
      for (Entry producer : wanted.producers(/* weakToo= */ false)) {
        String failure = producer.failure();
        if (failure != null) {
          return "it imports %s, which needs the initcall %s, and that %s"
              .formatted(wanted, producer, failure);
        }
      }
    }
    return null;
  }

  /** The rows that share a value also share its imports, which the primary one has. */
  private static List<Import> importsOf(Entry entry) {
    return entry.primary().imports();
  }
}
