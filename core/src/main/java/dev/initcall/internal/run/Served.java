package dev.initcall.internal.run;

import dev.initcall.LinkException;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Import;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.Prerequisites;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.metadata.DeclaringClasses;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entry, with the holder of its value. It stays usable after its table is old. */
public record Served(RunState state, Entry entry, Instance instance) {
  private static final Object[] NO_ARGUMENTS = {};

  Served(RunState state, Entry entry) {
    this(state, entry, state.instanceOf(entry));
  }

  /** Returns the value, or throws a {@link LinkException} that names the entry. */
  public <T> T get(Class<T> type) {
    try {
      return type.cast(value());
    } catch (Throwable e) {
      throw noValue(describe(), e);
    }
  }

  /** Returns a new instance of a class entry, or throws as {@link #get} does. */
  public <T> T create(Class<T> type) {
    if (!entry.row().isClass() || entry.row().isClassList()) {
      throw new IllegalStateException(RunMessage.NOT_CONSTRUCTIBLE.format(describe()));
    }
    try {
      checkOwnInitcall();
      instance.checkConstructible(entry);
      // Only the row of its initcall has the code to construct such a class.
      boolean viaInitcall = entry.row().isInjected();
      return type.cast(
          Objects.requireNonNull(
              instance.make(viaInitcall ? entry.primary() : entry, arguments(viaInitcall))));
    } catch (Throwable e) {
      throw noValue(describe(), e);
    }
  }

  public Class<?> declaringClass() {
    try {
      return DeclaringClasses.of(entry.table(), entry.index());
    } catch (ClassNotFoundException | LinkageError e) {
      throw noValue(describe(), e);
    }
  }

  /** Returns why the entry will never have a value in this kernel, or null. */
  @Nullable String omission() {
    Entry initcall = entry.ownInitcall();
    if (initcall != null) {
      String failure = state.failureOf(initcall);
      if (failure != null || initcall.equals(entry.primary())) {
        return failure == null ? null : "its initcall " + failure;
      }
    }
    Prerequisites prerequisites = instance.prerequisites();
    if (prerequisites == null || instance.known() != null) {
      return null;
    }
    Set<Entry> seen = new HashSet<>();
    for (Import wanted : prerequisites.imports()) {
      Entry failed = failedBehind(wanted, seen);
      if (failed != null) {
        return "it imports "
            + quoted(wanted)
            + ", which needs the initcall "
            + failed
            + ", and that "
            + state.failureOf(failed);
      }
    }
    return null;
  }

  /** Follows strong imports, and returns the first initcall that did not end OK, or null. */
  private @Nullable Entry failedBehind(Import first, Set<Entry> seen) {
    Deque<Import> open = new ArrayDeque<>();
    open.add(first);
    while (!open.isEmpty()) {
      Import wanted = open.remove();
      if (!wanted.parameter().isWeak()
          && wanted.definition() instanceof Definition.Exported exported
          && seen.add(exported.entry())) {
        Entry producer = exported.producer();
        Instance held = state.instanceOf(exported.entry());
        Prerequisites next = held.prerequisites();
        if (producer != null && state.failureOf(producer) != null) {
          return producer;
        }
        if (producer == null && next != null && held.known() == null) {
          open.addAll(next.imports());
        }
      }
    }
    return null;
  }

  /** A table that was read before the entry's own initcall failed still has the entry. */
  private void checkOwnInitcall() {
    Entry initcall = entry.ownInitcall();
    String failure = initcall == null ? null : state.failureOf(initcall);
    if (failure != null) {
      throw new IllegalStateException("its initcall " + failure);
    }
  }

  Object value() throws Throwable {
    checkOwnInitcall();
    Object known = instance.known();
    if (known != null) {
      return known;
    }
    instance.checkObtainable(entry);
    return Objects.requireNonNull(instance.get(entry, arguments(false)), "the field is null");
  }

  /**
   * Returns the values of the imports, of the entry itself or of the initcall that constructs it.
   */
  private @Nullable Object[] arguments(boolean ofInitcall) {
    Prerequisites prerequisites = instance.prerequisites();
    if (prerequisites == null || !(ofInitcall || entry.row().hasParameters())) {
      return NO_ARGUMENTS;
    }
    if (!prerequisites.problems().isEmpty()) {
      throw LinkProblems.exception(prerequisites.problems());
    }
    String omission = omission();
    if (omission != null) {
      throw new IllegalStateException(omission);
    }
    for (Import wanted : prerequisites.imports()) {
      // Even a weak import must have ended, or the value would depend on when it was asked for.
      if (wanted.definition() instanceof Definition.Exported exported) {
        Entry producer = exported.producer();
        if (producer != null
            && !state.hasSucceeded(producer)
            && state.failureOf(producer) == null) {
          throw new IllegalStateException(
              RunMessage.IMPORT_NOT_STARTED.format(entry, quoted(wanted), producer));
        }
      }
    }
    return Symbols.arguments(state, prerequisites.imports());
  }

  RuntimeException noValue(String what, Throwable cause) {
    if (cause instanceof OutOfMemoryError error) {
      throw error;
    }
    return new LinkException(
        RunMessage.NO_VALUE.format(what, Log.describe(cause) + ModuleContext.explain(entry, cause)),
        cause);
  }

  private String describe() {
    return entry.describe() + " in section \"" + entry.row().section() + "\"";
  }

  private static String quoted(Import wanted) {
    return "the symbol \"" + wanted.parameter().symbol() + "\"";
  }
}
