package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a shutdown: an exit call, or the closing of one object. */
public final class Step {
  enum Kind {
    /** Closes what an initcall constructed or returned. It keeps its place on the stack. */
    CLOSE_INITCALL,
    /** Runs an exit call. It leaves its place only to run before something that it imports. */
    EXIT_CALL,
    /** Closes a value that was made on first use. It runs as late as it can. */
    CLOSE_VALUE
  }

  final Kind kind;
  final Entry entry;
  final UseNode node;

  /** The entries that this step ends. Whatever uses one of them must stop first. */
  final List<UseNode> stops;

  /** The initcall that this step undoes. It is null for a value, and if an exit call has none. */
  @Nullable UseNode initcall;

  // The StepStack's monitor guards the next two. A value's step has a maker until its constructor
  // has ended, and only then a resource.
  @Nullable Thread maker;
  @Nullable Resource resource;

  /** The images that the step's look-ups see, or null for the published ones. */
  @Nullable LinkMap visible;

  Step(Kind kind, Entry entry, UseNode node, List<UseNode> stops) {
    this.kind = kind;
    this.entry = entry;
    this.node = node;
    this.stops = stops;
  }

  /** Runs the step on the calling thread. Returns the error code of an exit call, or zero. */
  public int run(RunState state) throws Throwable {
    CallScope scope = CallScope.forCalls(state, visible, entry.contextLoader());
    try {
      if (kind == Kind.EXIT_CALL) {
        return runExitCall(state);
      }
      AutoCloseable object = state.steps().objectToClose(this);
      if (object != null) {
        object.close();
      }
      return 0;
    } finally {
      scope.close();
    }
  }

  private int runExitCall(RunState state) throws Throwable {
    @Nullable Object[] args =
        entry.row().hasParameters() ? Imports.forExitCall(state, entry) : new Object[0];
    return args != null && entry.call(null, args) instanceof Integer code ? code : 0;
  }

  @Override
  public String toString() {
    return (kind == Kind.EXIT_CALL ? "exit call " : "closing ") + entry.name();
  }
}
