package dev.initcall.internal.boot;

import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.Instance;
import dev.initcall.internal.run.RunState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps what an initcall has made or uses. A boot of plain initcalls does not load this class. */
final class InitcallValues {
  private InitcallValues() {}

  /** Records that an initcall uses those that it needs, so that its own users stop before them. */
  static void addNeeds(RunState state, Entry initcall, LinkMap visible) {
    for (String name : initcall.needs()) {
      Entry needed = Objects.requireNonNull(visible.initcall(name));
      state.steps().addUse(state.instanceOf(initcall), state.instanceOf(needed));
    }
  }

  /** Keeps the result of a method that exports it. */
  static Object keepResult(RunState state, Entry initcall, @Nullable Object result) {
    if (result == null) {
      throw new IllegalStateException("it returned null for its symbol; return a value, or throw");
    }
    state.instanceOf(initcall).set(result);
    return result;
  }

  /** Adds the step that closes an initcall's object, unless the call only passed the object on. */
  static void addClose(RunState state, Entry initcall, AutoCloseable object, CallScope scope) {
    Instance instance = state.instanceOf(initcall);
    if (!initcall.row().isClass() && (scope.hasReceived(object) || wasGiven(state, object))) {
      state.steps().noteBorrowed(instance, object);
    } else {
      state.steps().addClose(initcall, instance, object);
    }
  }

  @SuppressWarnings("ReferenceEquality") // An equal object is another one, and must be closed.
  private static boolean wasGiven(RunState state, Object object) {
    for (Definition definition : state.host().settings().provided().values()) {
      if (((Definition.Provided) definition).value() == object) {
        return true;
      }
    }
    return object == state.kernel();
  }
}
