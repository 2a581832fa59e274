package dev.initcall.internal.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What an entry waits for and is passed. Only the link step that makes it adds to it. */
public final class Prerequisites {
  final List<Entry> waitsFor = new ArrayList<>(1);
  final List<String> needs = new ArrayList<>(0);
  final List<Import> imports = new ArrayList<>(0);
  final List<String> problems = new ArrayList<>(0);

  Prerequisites() {}

  /** Returns the initcalls of the same image that must have ended first. */
  public List<Entry> waitsFor() {
    return Collections.unmodifiableList(waitsFor);
  }

  /**
   * Returns the entry names of the initcalls that must have ended {@code OK}; one may be absent.
   * They are names, because an entry would keep its module's class loader after an unload.
   */
  public List<String> needs() {
    return Collections.unmodifiableList(needs);
  }

  /** Returns the link problems of these imports, which a look-up without a boot can meet. */
  public List<String> problems() {
    return Collections.unmodifiableList(problems);
  }

  /** Returns one import for each parameter: the constructor's, and then the method's. */
  public List<Import> imports() {
    return Collections.unmodifiableList(imports);
  }
}
