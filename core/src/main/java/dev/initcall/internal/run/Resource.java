package dev.initcall.internal.run;

/**
 * An object that the kernel must close. Several initcalls may produce the same object, such as two
 * versions of a module, so it is closed by the last of their steps.
 */
public final class Resource {
  final AutoCloseable object;

  /** The first entry that made or produced the object. */
  final UseNode owner;

  /** How many steps have yet to let go of the object. The {@link StepStack}'s monitor guards it. */
  int pendingSteps;

  /** Whether the object counts as closed, which it does just before its {@code close} is called. */
  volatile boolean isClosed;

  Resource(AutoCloseable object, UseNode owner) {
    this.owner = owner;
    this.object = object;
  }
}
