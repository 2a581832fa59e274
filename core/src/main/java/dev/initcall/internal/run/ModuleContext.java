package dev.initcall.internal.run;

import dev.initcall.internal.link.Entry;

/** What the {@link Entry#contextLoader} of a module's entry can tell. */
public interface ModuleContext {
  ModuleValues values();

  /** Returns a further line for the message about a failure of the module's code, or nothing. */
  String explain(Throwable failure);

  /** Returns {@link #explain} for any entry. */
  static String explain(Entry entry, Throwable failure) {
    return entry.contextLoader() instanceof ModuleContext module ? module.explain(failure) : "";
  }
}
