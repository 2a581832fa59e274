package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The part of a {@link RunState} that belongs to one module. The module's loader keeps it, so a
 * replaced module serves the tables that still hold it, and is collected with the last of them.
 */
public final class ModuleValues {
  final Map<Entry, Instance> instances = new ConcurrentHashMap<>();

  /** The threads that have read the module's sections or values. */
  public final Users users = new Users();

  /** Whether the module has stopped with no successor, so that it makes no more values. */
  public volatile boolean isUnloaded;

  /** Whether the module's last step has run. The {@link StepStack}'s monitor guards this. */
  boolean hasStopped;

  static ModuleValues of(ClassLoader moduleLoader) {
    return ((ModuleContext) moduleLoader).values();
  }
}
