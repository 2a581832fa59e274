package dev.initcall.internal.run;

import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.ModuleProviders;
import dev.initcall.internal.message.RunMessage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gets the value of one entry in one kernel. It still works after the kernel has switched to newer
 * section tables.
 */
public final class BoundEntry extends EntryValue {
  private final RunState state;

  /** The state of the entry's module, or null for an entry of the host. */
  final @Nullable ModuleValues module;

  BoundEntry(RunState state, Entry entry) {
    super(entry, state.instanceOf(entry));
    this.state = state;
    module = entry.module() == null ? null : ModuleValues.of(entry.contextLoader());
  }

  @Override
  Object construct() throws Throwable {
    noteThread();
    refuseIfInitcallFailed();
    refuseIfUnloaded();
    // Only the row of its initcall has the code to construct such a class.
    Entry constructing = entry.row().isInjected() ? entry.primary() : entry;
    return instance.make(constructing, argumentsFor(constructing));
  }

  /** Returns why the entry will never have a value in this kernel, or null. */
  @Nullable String omission() {
    Entry initcall = entry.ownInitcall();
    if (initcall != null) {
      String failure = initcall.failure();
      if (failure != null || initcall.equals(entry.primary())) {
        return failure == null ? null : "its initcall " + failure;
      }
    }
    return entry.primary().imports().isEmpty() || instance.known() != null
        ? null
        : Imports.whyNeverAvailable(entry);
  }

  @Override
  Object value() throws Throwable {
    noteThread();
    Entry initcall = entry.ownInitcall();
    if (initcall != null && !initcall.hasSucceeded()) {
      refuseIfInitcallFailed();
      if (!isAskedByItsOwnCode(initcall)) {
        throw new IllegalStateException(RunMessage.NOT_STARTED.format(initcall));
      }
    }
    noteUse();
    if (instance.known() == null) {
      makeOnce();
    }
    Resource resource = instance.resource;
    if (resource != null && resource.isClosed) {
      throw new IllegalStateException(RunMessage.VALUE_CLOSED.format());
    }
    Object value = Objects.requireNonNull(instance.known());
    if (value instanceof AutoCloseable && initcall == null && !entry.row().isClass()) {
      noteUseOfItsClass();
    }
    CallScope.noteReceived(value);
    return value;
  }

  @Override
  public Throwable withoutSecrets(Throwable failure) {
    return state.withoutSecrets(failure);
  }

  /**
   * Records the calling thread as a user of the entry's module, which then waits before it stops.
   */
  void noteThread() {
    if (module != null && module.users.lackCaller(Objects.requireNonNull(state.modules))) {
      module.users.addCaller();
    }
  }

  /**
   * Returns whether the caller is the running initcall: either the thread that runs it, or a method
   * of its class on another thread.
   */
  private boolean isAskedByItsOwnCode(Entry initcall) {
    for (CallScope scope = CallScope.innermost(); scope != null; scope = scope.outer) {
      if (initcall.equals(scope.starting)) {
        if (initcall.row().isClass() && instance.known() == null) {
          throw new IllegalStateException(
              RunMessage.LOOK_UP_CYCLE.format(initcall + " asks for its own instance"));
        }
        return true;
      }
    }
    return instance.known() != null && Stacks.isInClass(initcall.row().owner());
  }

  /** Records that the entry which the calling thread is starting or making uses this one. */
  private void noteUse() {
    for (CallScope scope = CallScope.innermost(); scope != null; scope = scope.outer) {
      Entry user = scope.starting;
      if (user == null || !scope.state.equals(state)) {
        continue;
      }
      Instance using = state.instanceOf(user);
      if (scope.equals(CallScope.innermost())) {
        state.steps().addUse(using, instance);
      }
      if (using.isMakingCloseable && state.steps().comesTooLate(user, instance)) {
        throw new IllegalStateException(RunMessage.VALUE_CLOSED.format());
      }
    }
  }

  /** A closeable field is often closed by an initcall of its class, so its user uses those too. */
  private void noteUseOfItsClass() {
    CallScope scope = CallScope.innermost();
    if (scope == null || scope.starting == null || !scope.state.equals(state)) {
      return;
    }
    LinkMap own = CallScope.visibleIn(state);
    for (Entry initcall :
        (own != null ? own : state.published()).initcallsNamed(entry.row().owner())) {
      if (initcall.hasSucceeded()) {
        state.steps().addUse(state.instanceOf(scope.starting), state.instanceOf(initcall));
      }
    }
  }

  private void makeOnce() throws Throwable {
    refuseIfUnloaded();
    CallScope scope = CallScope.forValue(state, entry);
    try {
      // Imports are made outside the claim, or two threads could each hold what the other needs.
      @Nullable Object[] args = argumentsFor(entry);
      Claim claim = Claim.take(entry);
      try {
        if (instance.known() == null) {
          refuseIfUnloaded();
          instance.set(
              entry.row().isConstructed() && mayBeCloseable() ? makeCloseable(args) : read(args));
        }
      } finally {
        claim.release();
      }
    } finally {
      scope.close();
    }
  }

  /** Makes a value that the kernel will not close. Another entry's step may close the object. */
  private Object read(@Nullable Object[] args) throws Throwable {
    Object value = instance.make(entry, args);
    if (value instanceof AutoCloseable closeable) {
      state.steps().noteBorrowed(instance, closeable);
    }
    return value;
  }

  private Object makeCloseable(@Nullable Object[] args) throws Throwable {
    Step step = state.steps().beginMaking(entry, instance);
    if (step == null) {
      throw new IllegalStateException(RunMessage.MADE_TOO_LATE.format());
    }
    Object value = null;
    boolean isOwned;
    instance.isMakingCloseable = true;
    try {
      value = instance.make(entry, args);
    } finally {
      instance.isMakingCloseable = false;
      isOwned =
          state
              .steps()
              .endMaking(step, instance, value instanceof AutoCloseable made ? made : null);
    }
    if (!isOwned && value instanceof AutoCloseable late) {
      late.close();
      throw new IllegalStateException(RunMessage.MADE_TOO_LATE.format());
    }
    return value;
  }

  private boolean mayBeCloseable() {
    try {
      Class<?> type = entry.declaringClass();
      // The provider() method of a named module may return an object of any class.
      return AutoCloseable.class.isAssignableFrom(type)
          || (entry.table().isOfProviders() && ModuleProviders.factoryOf(type) != null);
    } catch (ClassNotFoundException e) {
      return true; // An obfuscator has renamed the class, so only the made object can tell.
    }
  }

  /**
   * Throws if the entry's own initcall has failed. A table that was read earlier still lists the
   * entry.
   */
  private void refuseIfInitcallFailed() {
    Entry initcall = entry.ownInitcall();
    String failure = initcall == null ? null : initcall.failure();
    if (failure != null) {
      throw new IllegalStateException("its initcall " + failure);
    }
  }

  private void refuseIfUnloaded() {
    if (module != null && module.isUnloaded) {
      throw new IllegalStateException(
          "its module " + entry.module() + " was unloaded; read the section again");
    }
  }

  private @Nullable Object[] argumentsFor(Entry constructing) {
    return constructing.row().hasParameters() ? Imports.forValue(state, entry) : NO_ARGUMENTS;
  }
}
