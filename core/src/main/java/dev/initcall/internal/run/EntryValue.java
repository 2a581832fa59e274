package dev.initcall.internal.run;

import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.message.RunMessage;

/** The way to one entry's value, in a kernel or in a library's own table. */
public abstract sealed class EntryValue permits BoundEntry, LibraryEntry {
  static final Object[] NO_ARGUMENTS = {};

  final Entry entry;
  final Instance instance;

  EntryValue(Entry entry, Instance instance) {
    this.entry = entry;
    this.instance = instance;
  }

  public Entry entry() {
    return entry;
  }

  /** Returns the value, or throws a {@code LinkException} that names the entry. */
  public <T> T get(Class<T> type) {
    try {
      return type.cast(value());
    } catch (Throwable e) {
      throw noValue(describe(), e);
    }
  }

  /** Returns a new instance of a class entry, or throws as {@link #get} does. */
  public <T> T create(Class<T> type) {
    if (!entry.row().isConstructed()) {
      throw new IllegalStateException(RunMessage.NOT_CONSTRUCTIBLE.format(describe()));
    }
    try {
      return type.cast(construct());
    } catch (Throwable e) {
      throw noValue(describe(), e);
    }
  }

  public Class<?> declaringClass() {
    try {
      return entry.declaringClass();
    } catch (ClassNotFoundException | LinkageError e) {
      throw noValue(describe(), e);
    }
  }

  /** Returns the value, which it makes if need be. A failed attempt does not prevent the next. */
  abstract Object value() throws Throwable;

  /** Returns a new instance, which nothing keeps. */
  abstract Object construct() throws Throwable;

  /** Returns the failure as a message may show it. */
  public Throwable withoutSecrets(Throwable failure) {
    return failure;
  }

  final RuntimeException noValue(String what, Throwable cause) {
    if (cause instanceof OutOfMemoryError error) {
      throw error;
    }
    Throwable shown = withoutSecrets(cause);
    String why = Log.describe(shown) + ModuleContext.explain(entry, cause);
    return LinkProblems.exception(RunMessage.NO_VALUE.format(what, why), shown);
  }

  private String describe() {
    return entry.describe() + " in section \"" + entry.row().section() + "\"";
  }
}
